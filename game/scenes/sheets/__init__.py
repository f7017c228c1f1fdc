"""Sheets that come up over a scene."""
