"""Music, sound effects and speech."""
