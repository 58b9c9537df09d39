"""English into Vietnamese."""
