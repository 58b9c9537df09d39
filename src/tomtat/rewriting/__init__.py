"""The one search that rewrites a sentence: options in, n-best lists out. It knows no language."""
