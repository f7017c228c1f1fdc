"""Draw commands as data, and what draws them."""
