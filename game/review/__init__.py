"""What a finished game teaches: its replay, the moments that mattered, and drills."""
