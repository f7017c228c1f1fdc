"""The Voyage: its sea chart, and what comes before and after a challenge."""
