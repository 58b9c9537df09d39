"""Rewriting by example: templates with variables, how they are learned, and the HMM that fills them."""
