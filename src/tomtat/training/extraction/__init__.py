"""Learning to extract from documents and their summaries."""
