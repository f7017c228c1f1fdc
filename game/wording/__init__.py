"""Events, refusals and decisions put into sentences."""
