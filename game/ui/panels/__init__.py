"""What stands beside a board: the clock, the score, the tools, the wand and messages."""
