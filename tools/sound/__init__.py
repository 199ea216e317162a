"""The synthesiser, and the effects and tunes that it plays."""
