"""The user's corrections and terms: where they are kept, and how they shape a translation."""
