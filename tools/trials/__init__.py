"""Trying the executables on a virtual screen, the Windows one under Wine."""
