"""What every prop of the kit is."""

Prop = tuple[int, int, str]
"""Width, height and a drawing whose origin is the middle of its lower edge."""
