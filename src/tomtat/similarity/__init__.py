"""Which words may stand for which."""
