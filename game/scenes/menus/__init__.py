"""The title screen and what it leads to."""
