"""The family cup, with no screen: its points, its standings and what is at stake."""
