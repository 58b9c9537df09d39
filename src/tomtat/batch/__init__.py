"""Many documents, on processes or a cluster."""
