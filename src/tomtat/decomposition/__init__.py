"""Finding where each word of a human summary came from in its document."""
