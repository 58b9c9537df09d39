"""Tags, lemmas, dependencies and entities."""
