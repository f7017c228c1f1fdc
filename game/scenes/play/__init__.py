"""The scenes of a game in progress."""
