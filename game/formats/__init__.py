"""Puzzles as text: the record, puzz.link addresses and pzprv3 files."""
