"""The night run as plain data and pure functions, which the window, the save and the simulation all use."""
