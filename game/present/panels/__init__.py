"""Cards, plates and charts."""
