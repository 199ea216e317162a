"""What grows with every move and every puzzle is kept as rows."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.modes.puzzles import ImportedMode
from game.play.game import Game
from game.progression.progress import Progress
from game.progression.wins import Win, Wins
from game.rules.marks import changed
from game.storage.attempts import SavedPuzzle
from game.storage.fields import DamagedError
from game.storage.game_file import game_file
from game.storage.progress_file import PROGRESS_FILE
from tests.boards import triangles

PUZZLES = triangles("..../..../...1"), triangles(".../.../.../..1")
KEYS = st.text("0123456789abcdef", min_size=1, max_size=16)


@settings(max_examples=15)
@given(st.integers(), st.lists(st.tuples(st.integers(0, 300), st.integers(0, 400)), min_size=1, max_size=5))
def test_a_long_game_undoes_and_saves_as_if_it_were_replayed_from_the_start(seed, stretches):
    random = Random(seed)
    games = [Game(puzzle, ImportedMode()) for puzzle in PUZZLES]
    for played, undone in stretches:
        game = random.choice(games)
        for _ in range(played):
            game.play([(random.randrange(11), random.choice("?.1234"))], extends=game.done and random.random() < 0.2)
        game.go_to(max(0, game.done - undone))
        changes = (change for move in game.moves[: game.done] for change in move.changes)
        assert game.marks == changed(game.start, changes)
        file_type = game_file(game.puzzle.key)
        saved = file_type.parse(file_type.text(SavedPuzzle((game,)))).content.latest
        assert (saved.moves, saved.done, saved.marks) == (game.moves, game.done, game.marks)


@given(
    st.dictionaries(KEYS, st.tuples(st.integers(0, 3), st.integers(0, 10**7), st.integers(0, 10**6))), st.lists(KEYS)
)
def test_results_come_back_from_their_rows(results, keys):
    progress = Progress(
        unfinished=keys,
        my_puzzles={key: "2027-01-04T12:00:00" * (len(key) % 2) for key in keys},
        wins=Wins(
            Win("2027-01-04T12:00:00.123Z" * (stars % 2), key, tenths / 10, "2027-01-04 tough late", stars, score=score)
            for key, (stars, tenths, score) in results.items()
        ),
    )
    assert PROGRESS_FILE.parse(PROGRESS_FILE.text(progress)).content == progress


@pytest.mark.parametrize(
    ("field", "row"),
    [
        ("results", "ab 4 1.0 -"),
        ("results", "ab 3 nan -"),
        ("results", "ab 3"),
        ("begun", "../ab"),
        ("arrivals", "ab '"),
    ],
)
def test_a_damaged_row_names_its_field(field, row):
    with pytest.raises(DamagedError) as caught:
        PROGRESS_FILE.parse(f"version = 2\n{field} = '''\n{row}\n'''\n[end]".encode())
    assert field in str(caught.value.cause)
