"""The canvas, and the colours, sprites and layout that it draws with."""
