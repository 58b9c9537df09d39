"""Train a stage on your own corpora."""
