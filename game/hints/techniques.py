"""Every technique's code, title and lesson."""

from typing import NamedTuple

from game.words import Words, _


class Technique(NamedTuple):
    code: str
    title: Words
    rank: int  # Among reasons of one rung and length, the lower rank is offered.
    lesson: Words


TECHNIQUES = {
    # Shakashaka
    "clue-shape": Technique("Alg_0", _("Hemmed-in number"), 1, _(
        "A number with just enough open sides needs a triangle on each. Each needs a black side against "
        "every wall (a black cell or the edge) that it touches, so often only one fits.")),
    "edge-partner": Technique("Alg_1", _("Edge partners"), 0, _(
        "A slanted side cannot run off the board. Where it meets the edge it turns, so triangles "
        "along an edge come in pairs that make a peak.")),
    "clue-met": Technique("Alg_2", _("Number met"), 0, _(
        "Once a number has all its triangles, its other neighbours stay empty. A 0 is met from the start.")),
    "square-the-angle": Technique("Alg_3", _("Square the angle"), 1, _(
        "A slanted side that meets a straight black side opens a white angle of 135 degrees. Rectangles "
        "have none, so a triangle must close it to 90.")),
    "edge-angle": Technique("Alg_4", _("Square it at the edge"), 1, _(
        "Along the edge too, a slanted side and a straight black side open an angle of 135 degrees. "
        "A triangle between them closes it to 90.")),
    "last-blanks": Technique("Alg_5", _("Just enough blanks"), 1, _(
        "Count the blank cells left beside a number. If it needs a triangle in every one, "
        "see which way round each triangle can lie.")),
    "corridor": Technique("Alg_6", _("Corridor"), 0, _(
        "The edge and black cells are walls. A cell between two opposite walls stays empty, as no triangle "
        "can turn a black side to both.")),
    "bounce": Technique("Alg_7", _("Bounce"), 1, _(
        "A slanted side never just stops. It runs straight on or turns by 90 degrees, so if one way is "
        "blocked it takes the other.")),
    "knock-on": Technique("Alg_8", _("Knock-on"), 3, _(
        "You may not know a cell yet, but know what it cannot be. That narrows the next cell, "
        "until one has a single choice left.")),
    "edge-clue": Technique("Alg_9", _("Last blank at the edge"), 1, _(
        "A number on the edge that lacks one triangle and has one blank neighbour puts it there. "
        "The walls and marks round that cell say which.")),
    "three-empties": Technique("Alg_10", _("Three empties"), 2, _(
        "If three cells of a 2x2 block are white at its centre, the fourth is too: it is empty, or a triangle "
        "with its black corner farthest from them.")),
    "either-or": Technique("Alg_11", _("One or the other"), 2, _(
        "A number lacks one triangle and has two blank neighbours. If one of them cannot be empty, "
        "it takes the triangle and the other stays empty.")),
    "no-l-shapes": Technique("Alg_12", _("No L shapes"), 2, _(
        "White may not bend round a black corner, as an L is no rectangle. So two white cells "
        "round such a corner force a triangle in the last cell of their block.")),
    "diagonal-clues": Technique("Alg_13", _("Diagonal 3s and 4s"), 1, _(
        "Where a 3 touches a 3 or a 4 at a corner, each cell that they share has two walls, so just one "
        "triangle fits it. The two cells are never both empty.")),
    "matching-sides": Technique("Alg_14", _("Matching sides"), -1, _(
        "Opposite sides of a rectangle are equally long. Once one side is finished, the two that "
        "leave it run equally far and turn together.")),
    "one-trick": Technique("Alg_15", _("The 1 trick"), 2, _(
        "If a cell diagonal to a 1 is empty, the two cells that touch both cannot both be empty: that would "
        "make an L. One takes the triangle, so the 1's other neighbours are empty.")),
    "what-if-triangle": Technique("Alg_16", _("What if"), 4, _(
        "When nothing else helps, suppose a mark and follow it a few steps. If a rule breaks, "
        "that mark is ruled out.")),
    "only-fit": Technique("Alg_17", _("Possible patterns"), 3, _(
        "Try each of the five marks in a cell against its eight neighbours. If the Possible Patterns "
        "rule out four, the fifth is right.")),
    "whole-rectangles": Technique("Alg_18", _("Whole rectangles"), 1, _(
        "Every triangle lies on the side of one tilted rectangle. Go through those that still fit between "
        "the black cells and your marks: whatever they all agree on is certain.")),
    "crossed-rectangles": Technique("Alg_19", _("Crossed-out rectangles"), 2, _(
        "A rectangle may fit and still leave a neighbour no way to be a rectangle too. Cross such ones out, "
        "and see what the rest agree on.")),
    "general-one-trick": Technique("Alg_20", _("The general 1 trick"), 2, _(
        "Two empty sides round a number's corner need a triangle between them. If it does not fit, one of "
        "the two takes the number's last triangle, and its other sides are empty.")),
    "round-a-number": Technique("Alg_21", _("Round a number"), 3, _(
        "A number's triangles can lie round it in only a few ways. Cross out those that break a rule "
        "at once, and see what the rest agree on.")),
    "closed-rectangle": Technique("Alg_22", _("Closed rectangle"), 0, _(
        "Once the outline of a tilted rectangle is closed, every cell inside it is empty.")),
    "black-sides": Technique("Alg_23", _("Between black sides"), 1, _(
        "A triangle's black sides act as walls. So a cell with black on two opposite sides stays empty, "
        "just as in a corridor.")),
    "black-corners": Technique("Alg_24", _("Four black corners"), 2, _(
        "Every cell of a tilted rectangle has a corner that lies inside the white. So where black or the edge "
        "touches all four corners of a cell, the cell stays empty.")),
    "dead-end": Technique("Alg_25", _("Dead end"), 3, _(
        "Look one cell further. A mark is wrong if what it forces right next to it makes a corner "
        "which no rectangle has.")),
    # The room kinds
    "neighbours": Technique("Room_0", _("Neighbours"), 0, _(
        "Shaded cells never share a side, so the cells beside one are empty.")),
    "full-room": Technique("Room_1", _("Full room"), 0, _(
        "Once a room holds its number, the rest of it is empty. A room with a 0 is full from the start.")),
    "last-cells": Technique("Room_2", _("Just enough cells"), 1, _(
        "When a room has only as many free cells as it still needs, it takes them all.")),
    "long-run": Technique("Room_3", _("Break the run"), 1, _(
        "A straight empty run may cross one thick border, not two. If one cell of such a stretch is left, "
        "that cell breaks it.")),
    "no-cutting": Technique("Room_4", _("No cutting"), 2, _(
        "All empty cells connect. So shaded cells that touch at corners may neither close a loop "
        "nor reach from edge to edge.")),
    "strip": Technique("Room_5", _("Packed strip"), 1, _(
        "A room one cell wide holds 2 in 3 cells, 3 in 5 and so on in just one way: every other cell, "
        "from end to end.")),
    "corner-square": Technique("Room_6", _("Corner square"), 1, _(
        "A 2 in a 2x2 room takes a diagonal. In the board's corner one diagonal would cut the corner cell "
        "off, so it is the other.")),
    "edge-block": Technique("Room_7", _("Three on the edge"), 1, _(
        "A 3 in a 2x3 room makes a V. With the long side on the edge, only the V whose tip touches "
        "the edge cuts nothing off.")),
    "three-by-three": Technique("Room_8", _("Crowded 3x3"), 2, _(
        "A 5 in a 3x3 room takes the corners and the centre. A 4 has few ways too, as the diamond "
        "would cut the centre off.")),
    "zigzag": Technique("Room_9", _("Zigzag"), 2, _(
        "A room two cells wide whose number is its length is filled by a zigzag. There are two, "
        "and one known cell picks between them.")),
    "room-ways": Technique("Room_10", _("Few ways"), 3, _(
        "When a room can be filled in only a few ways, go through them. Whatever they all agree on is certain.")),
    "pinned-count": Technique("Room_11", _("Pinned count"), 2, _(
        "Long runs need breaking. If they use up all that a room or line has left, the rest of it is empty.")),
    "squeeze": Technique("Room_12", _("Squeeze"), 3, _(
        "Marking a cell leaves others empty: those that touch it, and those that would then cut the board. "
        "If that leaves a run, room or line no place for its own mark, the cell is empty.")),
    "forced-cut": Technique("Room_13", _("Forced cut"), 3, _(
        "A mark can leave a room or a run just one filling. If those shaded cells would close a chain "
        "and cut the empty cells in two, the mark is wrong.")),
    "split-and-pack": Technique("Room_14", _("Split and pack"), 3, _(
        "Cut a crowded room into parts and see how many each can hold. If that only just makes "
        "the number, every part is full.")),
    "what-if": Technique("Room_15", _("What if"), 4, _(
        "When nothing else helps, suppose a mark and follow it a few steps. If a rule breaks, "
        "the cell is the opposite.")),
    "nested-what-if": Technique("Room_16", _("What if, twice"), 5, _(
        "On the hardest boards a supposition leads nowhere by itself. Keep it, and try a second "
        "what-if inside it.")),
    "tight-room": Technique("Room_17", _("Tight room"), 2, _(
        "A room with few fillings acts on its neighbours. Follow each filling over the border: some break "
        "a rule there, and the others may all force the same cell.")),
    "barred-run": Technique("Room_18", _("Barred run"), 2, _(
        "A run across two borders needs a shaded cell. A mark is wrong if each cell left to that run "
        "would then touch a shaded cell or cut the empty cells in two.")),
    "parallel-runs": Technique("Room_19", _("Parallel runs"), 2, _(
        "One mark can leave two runs a single cell each. If those two cells touch, or are too many "
        "for their room, the mark is wrong.")),
    "count-points": Technique("Room_20", _("Count the points"), 3, _(
        "Shaded cells may not close a loop, so each takes up three new grid points, and fewer at the edge. "
        "If a room has no point to spare, every point touches a shaded cell.")),
    "area-limit": Technique("Area_0", _("Area limit"), 1, _(
        "A cell that would make an empty area inside the room larger than the number is shaded.")),
    "area-reach": Technique("Area_1", _("Reach the number"), 2, _(
        "In Exact Akichiwake a number must be reached. If only one space in the room is just large enough, "
        "all of that space is empty.")),
    "mirror": Technique("Turn_0", _("Opposite cell"), 1, _(
        "In an S room, each cell matches the one opposite it through the room's centre.")),
    "own-mirror": Technique("Turn_1", _("Touching opposites"), 1, _(
        "Two opposite cells of an S room that share a side cannot both be shaded, so both are empty.")),
    "lopsided": Technique("Turn_2", _("The last pair"), 2, _(
        "An A room needs a pair of opposite cells that differ. If all other pairs match, the last one differs.")),
    "star-space": Technique("Star_0", _("Space round a star"), 0, _(
        "Stars never touch, even at a corner, so the eight cells round one are empty.")),
    "full-line": Technique("Star_1", _("Full line"), 0, _(
        "Once a row or column has its stars, the rest of it is empty.")),
    "last-in-line": Technique("Star_2", _("Last in line"), 1, _(
        "When a row or column has only as many free cells as it lacks stars, they are all stars.")),
    # Hints without a deduction
    "mistake": Technique("Oops", _("A wrong mark"), 0, _("A mark on the board is not part of the solution.")),
    "reveal": Technique("Peek", _("No reason found"), 0, _("No technique applies here.")),
}  # fmt: skip
