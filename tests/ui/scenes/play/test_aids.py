"""The aids say what they cost, and no work is lost to them."""

import pytest

from game.ui.commands import Command


def test_work_can_be_had_back(player):
    player.open_level("Shakashaka", 40)
    *most, (cell, mark) = player.moves_left()
    for move in [*most, (cell, "1" if mark != "1" else "2")]:
        player.mark(*move)
    work = player.game.marks
    for lose, regain in (
        (lambda: player.press("New"), ("Menu", "Puzzles", "Unfinished", Command.OPEN_SAVED)),
        (lambda: player.press("Menu", "Restart"), ("Undo",)),
        (lambda: player.press("Solution", "Show it"), ("Solution",)),
        (lambda: (player.press("Check"), player.settle(), player.press("Check")), ("Undo",)),
        (lambda: player.keys("G", "7", "Enter"), ("Menu", "Puzzles", "Unfinished", Command.OPEN_SAVED)),
    ):
        lose()
        assert player.session.shown_marks != work
        player.press(*regain)
        assert player.session.shown_marks == work


def test_a_hidden_mistake_is_shown_and_rewound(player):
    player.open_level("Shakashaka", 250)
    right = player.moves_left()
    player.mark(*right.pop())
    before = player.game.marks
    for wrong_cell, _ in right:
        player.mark(wrong_cell, ".")
        if not player.session.broken:
            break
        player.press("Undo")
    for move in right[-10:]:
        player.mark(*move)
    hint = player.hint()
    assert (hint.technique, hint.moves) == ("mistake", ((wrong_cell, "?"),))
    player.press("Rewind to before it")
    assert player.game.marks == before


@pytest.mark.parametrize("ask", [lambda player: player.press("Solution"), lambda player: player.keys("V")])
def test_the_sad_face_first_says_what_it_costs(player, written, ask):
    ask(player)
    assert any("earns no stars" in text for text in written(player))
    assert not (player.session.shows_solution or player.game.saw_solution)
    player.press("Not now")
    ask(player)
    assert not player.game.saw_solution
    ask(player)
    assert player.session.shows_solution


def test_a_hint_on_a_board_without_a_white_cell(player):
    player.paste("shakashaka/2/2/....")
    assert "no cell to fill" in str(player.hint().text)


def test_the_thumb_shows_and_then_clears_wrong_marks(player):
    right, (wrong_cell, _) = player.moves_left()[:2]
    player.mark(*right)
    player.mark(wrong_cell, ".")
    unchecked = player.picture_of(wrong_cell)
    player.press("Check")
    player.settle()
    assert player.session.wrong == [wrong_cell]
    assert player.picture_of(wrong_cell) != unchecked
    player.press("Check")
    assert (player.game.marks[right[0]], player.game.marks[wrong_cell]) == (right[1], "?")


def test_a_shown_solution_earns_no_stars_and_a_slow_solve_two(player):
    player.press("Solution", "Show it", "Solution")
    player.solve()
    assert player.game.stars == 0
    player.press("Play again")
    player.wait(999)
    player.solve()
    assert player.game.stars == 2
