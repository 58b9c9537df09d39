"""Language models: n-grams, a PCFG and link grammar."""
