"""Documents, tokens and links as spans; what is particular to English and Vietnamese spelling."""
