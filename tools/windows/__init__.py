"""Building and trying the Windows executable on Linux."""
