"""The levels that are open to all: the classic ones and the showpieces."""
