"""The ways to everything else, the help book and the settings."""
