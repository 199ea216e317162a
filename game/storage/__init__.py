"""The player's folder: its files and their formats, how they are saved and merged, and backups."""
