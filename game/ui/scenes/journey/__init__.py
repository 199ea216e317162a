"""The Journey's town, and the scenes that teach: lessons, new tricks and practice."""
