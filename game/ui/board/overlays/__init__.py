"""What is drawn over a board's cells: errors, notes, motions and the editor's findings."""
