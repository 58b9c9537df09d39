"""Corpus files in."""
