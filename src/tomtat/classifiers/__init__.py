"""Classifiers: trained with scikit-learn, run from arrays."""
