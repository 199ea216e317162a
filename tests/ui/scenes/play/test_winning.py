"""What counts as a win, and what a win earns."""

import pytest

from game.background.jobs import Job, Urgency
from game.formats.record import write_record
from game.play.scoring import par_seconds
from game.rules.kinds import KINDS
from game.storage.store import Store
from tests import work
from tests.boards import released_levels


@pytest.mark.parametrize("kind", KINDS.values(), ids=list(KINDS))
@pytest.mark.parametrize("with_empties", [False, True])
def test_a_level_is_won_with_or_without_empty_marks(player, kind, with_empties):
    player.open_level(kind.title, 3)
    for cell, mark in sorted(player.moves_left(with_empties), key=lambda move: move[1] != "."):
        assert not player.game.is_won
        player.mark(cell, mark)
    assert player.game.stars == player.progress.stars[player.game.puzzle.key] == 3
    assert ("?" in player.game.marks) != with_empties
    player.wait_for_win_panel()
    assert player.board.panel.left > player.viewport.board.right
    assert player.board.panel.contains(player.control("Next").rect)


@pytest.mark.parametrize("shaded", [(1, 3), (2, 0)])
def test_either_of_two_solutions_wins(player, shaded):
    player.paste({"kind": "heyawake", "rooms": [[0, 0, 0, 0], [1, 1, 1, 1]], "clues": [[0, 0, 2], [1, 0, 0]]})
    player.settle()
    assert "several solutions" in player.told
    player.mark(shaded[0], "#")
    player.press("Check")
    player.settle()
    assert player.session.wrong == []
    player.mark(shaded[1], "#")
    assert player.game.is_won


def mirrored_level(number):
    """A mirrored level is none of ours, and so has to be graded."""
    record = write_record(released_levels("shakashaka")[number].puzzle)
    return record | {"grid": record["grid"][::-1]}


@pytest.mark.parametrize("then", ["stay", "leave", "restart"])
@pytest.mark.parametrize(("number", "difficulty", "stars"), [(0, 30, 2), (499, 60, 3)])
def test_a_win_before_the_grade_gets_the_stars_of_its_real_par(player, number, difficulty, stars, then):
    """A middling par would give the easy puzzle a star too many, and the hard one a star too few."""
    # However quick the grading is, it cannot start while a more urgent job holds its process.
    jobs = player.app.context.jobs
    in_the_way = jobs.submit(Job(work.never_end, work.fail, work.fail, Urgency.AWAITED, seconds=240))
    player.paste(mirrored_level(number))
    key = player.game.puzzle.key
    player.wait(par_seconds(player.game.puzzle, difficulty))
    player.solve()
    assert (player.game.is_won, player.session.analysis.grade) == (True, None)
    if then == "leave":
        player.press("Next")
    elif then == "restart":
        player.reopen()
    jobs.cancel(in_the_way)
    player.settle()
    player.close()
    kept = Store(player.home)
    assert kept.progress.stars[key] == kept.load_game(key).stars == stars
    assert len(list(kept.progress.wins)) == 1
