"""The island, and all that stands or moves on it."""
