"""Every technique's code, title and lesson."""

from typing import NamedTuple


class Technique(NamedTuple):
    code: str
    title: str
    rank: int  # Among reasons of one rung and length, the lower rank is offered.
    lesson: str


TECHNIQUES = {
    # Shakashaka
    "clue-shape": Technique("Alg_0", "Hemmed-in number", 1,
        "A number with just enough open sides needs a triangle on each. Each needs a black side against "
        "every wall (a black cell or the edge) that it touches, so often only one fits."),
    "edge-partner": Technique("Alg_1", "Edge partners", 0,
        "A slanted side cannot run off the board. Where it meets the edge it turns, so triangles "
        "along an edge come in pairs that make a peak."),
    "clue-met": Technique("Alg_2", "Number met", 0,
        "Once a number has all its triangles, its other neighbours stay empty. A 0 is met from the start."),
    "square-the-angle": Technique("Alg_3", "Square the angle", 1,
        "A slanted side that meets a straight black side opens a white angle of 135 degrees. Rectangles "
        "have none, so a triangle must close it to 90."),
    "edge-angle": Technique("Alg_4", "Square it at the edge", 1,
        "Along the edge too, a slanted side and a straight black side open an angle of 135 degrees. "
        "A triangle between them closes it to 90."),
    "last-blanks": Technique("Alg_5", "Just enough blanks", 1,
        "Count the blank cells left beside a number. If it needs a triangle in every one, "
        "see which way round each triangle can lie."),
    "corridor": Technique("Alg_6", "Corridor", 0,
        "A cell between two opposite walls stays empty: a triangle needs a black side against each, and none has "
        "two opposite ones. The edge and black cells are walls."),
    "bounce": Technique("Alg_7", "Bounce", 1,
        "A slanted side never just stops. It runs straight on or turns by 90 degrees, so if one way is "
        "blocked it takes the other."),
    "knock-on": Technique("Alg_8", "Knock-on", 3,
        "You may not know a cell yet, but know what it cannot be. That narrows the next cell, "
        "until one has a single choice left."),
    "edge-clue": Technique("Alg_9", "Last blank at the edge", 1,
        "A number on the edge that lacks one triangle and has one blank neighbour puts it there. "
        "The walls and marks round that cell say which."),
    "three-empties": Technique("Alg_10", "Three empties", 2,
        "If three cells of a 2x2 block are white at its centre, the fourth is too: it is empty, or a triangle "
        "with its black corner farthest from them."),
    "either-or": Technique("Alg_11", "One or the other", 2,
        "A number lacks one triangle and has two blank neighbours. If one of them cannot be empty, "
        "it takes the triangle and the other stays empty."),
    "no-l-shapes": Technique("Alg_12", "No L shapes", 2,
        "White may not bend round a black corner, as an L is no rectangle. So two white cells "
        "round such a corner force a triangle in the last cell of their block."),
    "diagonal-clues": Technique("Alg_13", "Diagonal 3s and 4s", 1,
        "Where a 3 touches a 3 or a 4 at a corner, each cell that they share has two walls, so just one "
        "triangle fits it. The two cells are never both empty."),
    "matching-sides": Technique("Alg_14", "Matching sides", 2,
        "Opposite sides of a rectangle are equally long. Once one side is finished, the two that "
        "leave it run equally far and turn together."),
    "one-trick": Technique("Alg_15", "The 1 trick", 2,
        "If a cell diagonal to a 1 is empty, the two cells that touch both cannot both be empty: that would "
        "make an L. One takes the triangle, so the 1's other neighbours are empty."),
    "what-if-triangle": Technique("Alg_16", "What if", 4,
        "When nothing else helps, suppose a mark and follow it a few steps. If a rule breaks, "
        "that mark is ruled out."),
    "only-fit": Technique("Alg_17", "Possible patterns", 3,
        "Try each of the five marks in a cell against its eight neighbours. If the Possible Patterns "
        "rule out four, the fifth is right."),
    # The room kinds
    "neighbours": Technique("Room_0", "Neighbours", 0,
        "Shaded cells never share a side, so the cells beside one are white."),
    "full-room": Technique("Room_1", "Full room", 0,
        "Once a room holds its number, the rest of it is white. A room with a 0 is full from the start."),
    "last-cells": Technique("Room_2", "Just enough cells", 1,
        "When a room has only as many free cells as it still needs, it takes them all."),
    "long-run": Technique("Room_3", "Break the run", 1,
        "A straight white run may cross one thick border, not two. If one cell of such a stretch is left, "
        "that cell breaks it."),
    "no-cutting": Technique("Room_4", "No cutting", 2,
        "All white cells connect. So shaded cells that touch at corners may neither close a loop "
        "nor reach from edge to edge."),
    "strip": Technique("Room_5", "Packed strip", 1,
        "A room one cell wide holds 2 in 3 cells, 3 in 5 and so on in just one way: every other cell, "
        "from end to end."),
    "corner-square": Technique("Room_6", "Corner square", 1,
        "A 2 in a 2x2 room takes a diagonal. In the board's corner one diagonal would cut the corner cell "
        "off, so it is the other."),
    "edge-block": Technique("Room_7", "Three on the edge", 1,
        "A 3 in a 2x3 room makes a V. With the long side on the edge, only the V whose tip touches "
        "the edge cuts nothing off."),
    "three-by-three": Technique("Room_8", "Crowded 3x3", 2,
        "A 5 in a 3x3 room takes the corners and the centre. A 4 has few ways too, as the diamond "
        "would cut the centre off."),
    "zigzag": Technique("Room_9", "Zigzag", 2,
        "A room two cells wide whose number is its length is filled by a zigzag. There are two, "
        "and one known cell picks between them."),
    "room-ways": Technique("Room_10", "Few ways", 3,
        "When a room can be filled in only a few ways, go through them. Whatever they all agree on is certain."),
    "pinned-count": Technique("Room_11", "Pinned count", 2,
        "Long runs need breaking. If they use up all that a room or line has left, the rest of it is white."),
    "squeeze": Technique("Room_12", "Squeeze", 3,
        "Marking a cell turns others white: those that touch it, and those that would then cut the board. "
        "If that leaves a run, room or line no place for its own mark, the cell is white."),
    "forced-cut": Technique("Room_13", "Forced cut", 3,
        "A mark can leave a room or a run just one filling. If those shaded cells would close a chain "
        "and cut the white in two, the mark is wrong."),
    "split-and-pack": Technique("Room_14", "Split and pack", 3,
        "Cut a crowded room into parts and see how many each can hold. If that only just makes "
        "the number, every part is full."),
    "what-if": Technique("Room_15", "What if", 4,
        "When nothing else helps, suppose a mark and follow it a few steps. If a rule breaks, "
        "the cell is the opposite."),
    "nested-what-if": Technique("Room_16", "What if, twice", 5,
        "On the hardest boards a supposition leads nowhere by itself. Keep it, and try a second "
        "what-if inside it."),
    "area-limit": Technique("Area_0", "Area limit", 1,
        "A cell that would make a white area inside the room larger than the number is shaded."),
    "area-reach": Technique("Area_1", "Reach the number", 2,
        "Where numbers must be reached, and only one space in the room is just large enough, "
        "all of that space is white."),
    "mirror": Technique("Turn_0", "Opposite cell", 1,
        "In an S room, each cell matches the one opposite it through the room's centre."),
    "own-mirror": Technique("Turn_1", "Touching opposites", 1,
        "Two opposite cells of an S room that share a side cannot both be shaded, so both are white."),
    "lopsided": Technique("Turn_2", "The last pair", 2,
        "An A room needs a pair of opposite cells that differ. If all other pairs match, the last one differs."),
    "star-space": Technique("Star_0", "Space round a star", 0,
        "Stars never touch, even at a corner, so the eight cells round one are white."),
    "full-line": Technique("Star_1", "Full line", 0,
        "Once a row or column has its stars, the rest of it is white."),
    "last-in-line": Technique("Star_2", "Last in line", 1,
        "When a row or column has only as many free cells as it lacks stars, they are all stars."),
    # Hints without a deduction
    "mistake": Technique("Oops", "A wrong mark", 0, "A mark on the board is not part of the solution."),
    "reveal": Technique("Peek", "No reason found", 0, "No technique applies here."),
}  # fmt: skip
