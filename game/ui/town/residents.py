"""Who lives in each house. They are made up, and each speaks of their chapter's trick in their own way."""

from enum import StrEnum, auto
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import FRect, Surface

from game.content.chapters import Chapter
from game.points import Point
from game.ui.graphics.canvas import Canvas
from game.ui.town import art
from game.words import Words, _


class Pose(StrEnum):
    STANDING = auto()
    STRIDING = auto()
    WAVING = auto()
    ASLEEP = auto()


class Resident(NamedTuple):
    name: Words
    figure: str  # The name of their files in residents/ and houses/.
    line: Words


_RESIDENTS = {
    "shakashaka": (
        Resident(
            _("Ember the glassblower"),
            "ember",
            _("I dreamt of round windows. Horrible. Thank you for the corners."),
        ),
        Resident(
            _("Pip the juggler"),
            "pip",
            _("Whatever I throw at a wall comes back at a right angle. So does my nose."),
        ),
        Resident(
            _("Bram the carpenter"),
            "bram",
            _("Measure twice, tilt once. I have never built a crooked square, only a diamond."),
        ),
        Resident(
            _("Tuck the tailor"),
            "tuck",
            _("Sew one sleeve, and you know the other. Half of my trade is copying."),
        ),
        Resident(
            _("Olive the baker"),
            "olive",
            _("I once baked an L-shaped loaf. Nobody knew where to start, so nobody did."),
        ),
        Resident(
            _("Moss the sweep"),
            "moss",
            _("Some nooks are too tight for anything. Knowing which has saved my knees."),
        ),
        Resident(
            _("Wren the locksmith"),
            "wren",
            _("I try every key on the ring. It is always the last, because then I stop."),
        ),
        Resident(
            _("Judge Hollis"),
            "hollis",
            _("If it was not the one, it was the other. My trials are very short."),
        ),
        Resident(
            _("Uno the postman"),
            "uno",
            _("One letter, four doors. I rule out two, and have my lunch early."),
        ),
        Resident(
            _("Sable the painter"),
            "sable",
            _("I paint every picture that might be true, and keep what they agree on."),
        ),
        Resident(
            _("Mayor Quill"),
            "quill",
            _("I look one step ahead. It is the step with the puddle, mostly."),
        ),
    ),
    "heyawake": (
        Resident(
            _("Auntie Momo"),
            "momo",
            _("Three guests, three beds. Innkeeping is easy when nobody has a choice."),
        ),
        Resident(
            _("Hayate the courier"),
            "hayate",
            _("I may run through two rooms. In the third there is always a cupboard."),
        ),
        Resident(
            _("Kaji the ferryman"),
            "kaji",
            _("Nobody in this lane is an island. I have checked, by boat."),
        ),
        Resident(
            _("Soba the cook"),
            "soba",
            _("My shop is one stool wide. Guest, gap, guest, gap, guest: full!"),
        ),
        Resident(
            _("Ishi the mason"),
            "ishi",
            _("Things are simple with your back to a wall. That is why I build them."),
        ),
        Resident(
            _("Ito the weaver"),
            "ito",
            _("Show me one stitch of a zigzag, and I will tell you the whole scarf."),
        ),
        Resident(
            _("Master Sen"),
            "sen",
            _("There are three ways to pour tea. In all of them, the cup goes underneath."),
        ),
        Resident(
            _("Fumi the scribe"),
            "fumi",
            _("My last drop of ink is promised to you. So the other pages stay blank."),
        ),
        Resident(
            _("Ume the pickler"),
            "ume",
            _("If one more plum would burst the jar, that plum is lunch."),
        ),
        Resident(
            _("Grandfather Moshi"),
            "moshi",
            _("What if I stayed in bed? No breakfast. A contradiction! So here I am."),
        ),
    ),
    "heyawacky": (
        Resident(
            _("Skew the architect"),
            "skew",
            _("The plans were straight. Then I folded them to fit my pocket."),
        ),
        Resident(
            _("Noodle the plumber"),
            "noodle",
            _("My kitchen goes round the bathroom and comes out in the kitchen."),
        ),
    ),
    "akichiwake": (
        Resident(
            _("Clover the gardener"),
            "clover",
            _("A lawn may be smaller than the sign says. Nobody ever minds less mowing."),
        ),
        Resident(
            _("Peg the surveyor"),
            "peg",
            _("When I write five, I mean five. I am not asked to many parties."),
        ),
    ),
    "symmetry": (
        Resident(
            _("Otto the acrobat"),
            "otto",
            _("I look just the same upside down. It saves time in the morning."),
        ),
        Resident(
            _("Odd Anna"),
            "anna",
            _("All my socks match, but for one pair. That is the pair I wear."),
        ),
    ),
    "starwacky": (
        Resident(
            _("Vega the stargazer"),
            "vega",
            _("Stars never touch. They wave from a row away, like good neighbours."),
        ),
        Resident(
            _("Comet the lamplighter"),
            "comet",
            _("You do my job better than I do. Mind if I go back to the stars?"),
        ),
    ),
}


def resident_of(chapter: Chapter) -> Resident:
    return _RESIDENTS[chapter.kind][chapter.place - 1]


@lru_cache(maxsize=256)
def _picture(figure: str, height: int, pose: Pose, faces_left: bool) -> Surface:
    return pygame.transform.flip(art.picture(f"residents/{figure}", height, pose), faces_left, False)


def draw_figure(
    canvas: Canvas, figure: str, feet: Point, height: float, pose: Pose = Pose.STANDING, faces_left: bool = False
) -> FRect:
    return canvas.place(_picture(figure, canvas.pixels(height), pose, faces_left), feet, "midbottom")
