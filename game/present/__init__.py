"""What the game looks and sounds like."""
