"""A technique's id, by which saves, packs and the command line name it.

It lies outside `game.hints`, so that the title screen can read the chapters without loading the engine.
"""

from typing import NewType

TechniqueId = NewType("TechniqueId", str)

# Two sorts of hint give no deduction.
MISTAKE = TechniqueId("mistake")
REVEAL = TechniqueId("reveal")
