"""One presenter for each kind of event, holding all that it looks and sounds like."""
