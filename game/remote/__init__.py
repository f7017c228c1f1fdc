"""Phones as controllers: the server, its protocol, and the page that it serves."""
