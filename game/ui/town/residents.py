"""Who lives in each house. They are made up, and each speaks of their chapter's trick in their own way."""

from typing import NamedTuple

from game.content.chapters import Chapter
from game.ui.town.figures import Figure, Hat, bear, bird, cat, deer, fox, frog, mouse, owl, rabbit, tanuki
from game.words import Words, _


class Resident(NamedTuple):
    name: Words
    figure: Figure
    line: Words


_RESIDENTS = {
    "shakashaka": (
        Resident(
            _("Ember the glassblower"),
            Figure(fox, 0xF08A3C, 0x2E8C9A),
            _("I dreamt of round windows. Horrible. Thank you for the corners."),
        ),
        Resident(
            _("Pip the juggler"),
            Figure(rabbit, 0xF3ECE2, 0x8A5BD6),
            _("Whatever I throw at a wall comes back at a right angle. So does my nose."),
        ),
        Resident(
            _("Bram the carpenter"),
            Figure(bear, 0xA9713F, 0x3F7FC4, Hat.CAP),
            _("Measure twice, tilt once. I have never built a crooked square, only a diamond."),
        ),
        Resident(
            _("Tuck the tailor"),
            Figure(mouse, 0xB9B4C9, 0x2F9E6E),
            _("Sew one sleeve, and you know the other. Half of my trade is copying."),
        ),
        Resident(
            _("Olive the baker"),
            Figure(cat, 0xE8B871, 0xF3F0E8, Hat.COOK),
            _("I once baked an L-shaped loaf. Nobody knew where to start, so nobody did."),
        ),
        Resident(
            _("Moss the sweep"),
            Figure(tanuki, 0x8E7B6B, 0x4A4560, Hat.TOP),
            _("Some nooks are too tight for anything. Knowing which has saved my knees."),
        ),
        Resident(
            _("Wren the locksmith"),
            Figure(bird, 0x4E86D8, 0xE0A030),
            _("I try every key on the ring. It is always the last, because then I stop."),
        ),
        Resident(
            _("Judge Hollis"),
            Figure(owl, 0x8C6A4F, 0x5548D9),
            _("If it was not the one, it was the other. My trials are very short."),
        ),
        Resident(
            _("Uno the postman"),
            Figure(frog, 0x7CC45A, 0x3556A8, Hat.CAP),
            _("One letter, four doors. I rule out two, and have my lunch early."),
        ),
        Resident(
            _("Sable the painter"),
            Figure(deer, 0xC98F5A, 0xD98BC0),
            _("I paint every picture that might be true, and keep what they agree on."),
        ),
        Resident(
            _("Mayor Quill"),
            Figure(owl, 0xB8BCD0, 0x2F6B5A, Hat.TOP),
            _("I look one step ahead. It is the step with the puddle, mostly."),
        ),
    ),
    "heyawake": (
        Resident(
            _("Auntie Momo"),
            Figure(cat, 0xF3ECE2, 0xC95F9B, Hat.FLOWER),
            _("Three guests, three beds. Innkeeping is easy when nobody has a choice."),
        ),
        Resident(
            _("Hayate the courier"),
            Figure(rabbit, 0xB9976B, 0x2E8C9A),
            _("I may run through two rooms. In the third there is always a cupboard."),
        ),
        Resident(
            _("Kaji the ferryman"),
            Figure(frog, 0x5DB58A, 0x3556A8, Hat.STRAW),
            _("Nobody in this lane is an island. I have checked, by boat."),
        ),
        Resident(
            _("Soba the cook"),
            Figure(tanuki, 0xA9835C, 0xF3F0E8, Hat.COOK),
            _("My shop is one stool wide. Guest, gap, guest, gap, guest: full!"),
        ),
        Resident(
            _("Ishi the mason"),
            Figure(bear, 0x7D7890, 0xD98A3A),
            _("Things are simple with your back to a wall. That is why I build them."),
        ),
        Resident(
            _("Ito the weaver"),
            Figure(mouse, 0xE3CBB0, 0x5548D9),
            _("Show me one stitch of a zigzag, and I will tell you the whole scarf."),
        ),
        Resident(
            _("Master Sen"),
            Figure(owl, 0xD8CDB8, 0x4C8A4F),
            _("There are three ways to pour tea. In all of them, the cup goes underneath."),
        ),
        Resident(
            _("Fumi the scribe"),
            Figure(bird, 0x39415E, 0xE8C35A),
            _("My last drop of ink is promised to you. So the other pages stay blank."),
        ),
        Resident(
            _("Ume the pickler"),
            Figure(fox, 0xF3E3C8, 0x8A4F9E),
            _("If one more plum would burst the jar, that plum is lunch."),
        ),
        Resident(
            _("Grandfather Moshi"),
            Figure(deer, 0x9A8468, 0x27607A),
            _("What if I stayed in bed? No breakfast. A contradiction! So here I am."),
        ),
    ),
    "heyawacky": (
        Resident(
            _("Skew the architect"),
            Figure(cat, 0x6F6A86, 0xF0B040, Hat.CAP),
            _("The plans were straight. Then I folded them to fit my pocket."),
        ),
        Resident(
            _("Noodle the plumber"),
            Figure(frog, 0xB5CF4E, 0x4E86D8),
            _("My kitchen goes round the bathroom and comes out in the kitchen."),
        ),
    ),
    "akichiwake": (
        Resident(
            _("Clover the gardener"),
            Figure(rabbit, 0x8F8A9E, 0x5FA84E, Hat.FLOWER),
            _("A lawn may be smaller than the sign says. Nobody ever minds less mowing."),
        ),
        Resident(
            _("Peg the surveyor"),
            Figure(mouse, 0xC99A72, 0xD98A3A, Hat.CAP),
            _("When I write five, I mean five. I am not asked to many parties."),
        ),
    ),
    "symmetry": (
        Resident(
            _("Otto the acrobat"),
            Figure(fox, 0xB8BCD0, 0x3F7FC4),
            _("I look just the same upside down. It saves time in the morning."),
        ),
        Resident(
            _("Odd Anna"),
            Figure(bird, 0x2E8C9A, 0xF08A3C, Hat.FLOWER),
            _("All my socks match, but for one pair. That is the pair I wear."),
        ),
    ),
    "starwacky": (
        Resident(
            _("Vega the stargazer"),
            Figure(bear, 0xF3ECE2, 0x4B3A9C, Hat.POINTED),
            _("Stars never touch. They wave from a row away, like good neighbours."),
        ),
        Resident(
            _("Comet the lamplighter"),
            Figure(cat, 0x9A7BE0, 0x27305E, Hat.POINTED),
            _("You do my job better than I do. Mind if I go back to the stars?"),
        ),
    ),
}


def resident_of(chapter: Chapter) -> Resident:
    return _RESIDENTS[chapter.kind][chapter.place - 1]
