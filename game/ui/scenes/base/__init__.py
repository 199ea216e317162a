"""What the areas build their scenes from."""
