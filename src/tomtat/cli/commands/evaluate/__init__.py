"""Score a stage on a corpus, beside its baselines."""
