"""The pictures of the family cup."""
