"""Level packs, progress and settings."""
