"""The board and the rule cards show what is right and what is wrong."""

from itertools import combinations

import pygame
import pytest

from game.rules.kinds import KINDS
from game.ui.board.rule_cards import rule_cards
from tests.boards import flat, open_board, room_record, small_levels
from tests.player import RIGHT


def test_a_diamond_is_drawn_round_its_empty_marks(player):
    player.paste(open_board(8, 8))
    diamond = flat("??21????/?2..1???/2....1??/3....4??/?3..4???/??34????")
    for cell, mark in sorted(enumerate(diamond), key=lambda move: move[1] != "."):
        if mark != "?":
            player.mark(cell, mark)
            assert not player.session.broken
    assert player.game.marks.startswith(diamond)


@pytest.mark.parametrize(
    ("line_rule", "is_legal", "words"), [("borders", False, "Border rule"), ("rooms", True, "Room rule")]
)
def test_a_run_out_of_a_u_and_back(player, written, line_rule, is_legal, words):
    player.paste(room_record("aba/aaa/aaa", (0, 0, 2), kind="heyawacky", line_rule=line_rule))
    player.press("Skip")
    assert any(text.startswith(words) for text in written(player))
    player.drag([player.point(0), player.point(2)], RIGHT)
    assert [each.rule for each in player.session.broken] == ([] if is_legal else ["long-run"])


@pytest.mark.parametrize("theme", ["Light", "Dark", "High contrast"])
def test_states_differ_in_greyscale(player, theme):
    player.press("Menu", "Settings", theme, "Back")
    player.paste({"kind": "shakashaka", "grid": ["1.....", "......", "......", "...1.."]})

    def grey(cell):
        shot = pygame.transform.grayscale(player.screenshot())
        return pygame.surfarray.array_red(shot.subsurface(player.viewport.rect(cell))).astype(int)

    looks = {"undecided": grey(8), "clue": grey(0)}
    player.mark(1, "2")
    looks["met clue"] = grey(0)
    player.mark(6, "2")
    looks["error"] = grey(0)
    player.press("Undo")
    player.mark(17, ".")
    looks["empty"] = grey(17)
    looks["hint"] = grey(player.hint().moves[0][0])
    for one, other in combinations(looks, 2):
        assert (abs(looks[one] - looks[other]) > 60).mean() > 0.01, (one, other)


@pytest.mark.parametrize("kind", KINDS)
def test_rule_cards_show_a_board_that_keeps_the_rule_and_one_that_breaks_it(kind):
    for level in small_levels(kind):
        for card in rule_cards(level.puzzle):
            assert not list(card.rule.check(card.puzzle, card.right)), card.text
            assert list(card.rule.check(card.puzzle, card.wrong)), card.text
