"""Corpora in, model folders out."""
