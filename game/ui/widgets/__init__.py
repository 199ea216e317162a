"""Controls are drawn and registered anew in each frame, so they keep no state of their own."""
