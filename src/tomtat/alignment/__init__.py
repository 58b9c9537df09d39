"""Word alignment by the IBM and HMM models, and sentence alignment."""
