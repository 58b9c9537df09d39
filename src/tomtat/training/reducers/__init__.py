"""Training each learned reducer."""
