"""The host, the anchor and the sets for stories."""
