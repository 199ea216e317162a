"""Work that runs beside the window, in other processes and on threads."""
