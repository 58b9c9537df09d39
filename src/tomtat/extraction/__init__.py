"""Which sentences matter, and which of their words."""
