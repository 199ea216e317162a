"""The medals of Rush, which go by the boards that one run solves."""

from typing import NamedTuple

from game.words import Words, _


class Medal(NamedTuple):
    title: Words
    boards: int
    colour: int


MEDALS = (
    Medal(_("Bronze"), 3, 0xD9955A),
    Medal(_("Silver"), 6, 0xC9D2E3),
    Medal(_("Gold"), 10, 0xFFC93C),
    Medal(_("Diamond"), 15, 0x7FE3F0),
)


def medals_for(boards: int) -> list[Medal]:
    return [medal for medal in MEDALS if medal.boards <= boards]


def next_medal(boards: int) -> Medal | None:
    return next((medal for medal in MEDALS if medal.boards > boards), None)
