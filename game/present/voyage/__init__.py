"""The pictures of the Voyage."""
