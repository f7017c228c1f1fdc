"""The window, the main loop and the wiring: the only place that knows every part."""
