"""The ways to play, one to a file. `registry.py` lists them."""
