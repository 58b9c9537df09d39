"""Shortening a sentence without changing what it says."""
