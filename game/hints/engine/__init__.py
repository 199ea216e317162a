"""The engine that all techniques share: the board, deductions as data, and suppositions. It has no words."""
