"""Sentence pairs and dictionaries in, a translation model out."""
