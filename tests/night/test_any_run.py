"""What holds in every state of a run, whatever the player does."""

from dataclasses import replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.night import moves
from game.night.bosses import BOSSES
from game.night.choices import choose, offers
from game.night.curses import visible_puzzle
from game.night.events import Played
from game.night.nights import NIGHT_KINDS, is_over
from game.night.residents import Link, houses_of, role_of
from game.night.run import Seat
from game.rules.grid import cells_in
from game.rules.marks import EMPTY, differences
from game.solve.solver import is_forced
from game.storage.archive import archive_of, read_archive, restore
from game.storage.fields import DamagedError
from game.storage.night_file import NIGHT_FILE
from game.storage.save_file import FORMAT_VERSION
from game.storage.store import Store
from game.ui.scenes.night.keeping import keep, unfinished_run
from tests.nights import easiest_piece, level_for, run_on, wrong_piece


def acted(run, random):
    """Returns the outcome of something that a player might do. Most pieces are right, but need not be deducible."""
    if not run.is_in_play:
        return choose(run, random.choice(offers(run)), level_for(run.kind, run.night, run.place + 1)), []
    lucky = random.choice(list(cells_in(run.missing)))
    slip = wrong_piece(run)
    deeds = {
        lambda: moves.place(run, [easiest_piece(run)]): 8,
        lambda: moves.place(run, [(lucky, run.solution[lucky])]): 3,
        lambda: moves.place(run, [slip] if slip else []): 0.5,
        lambda: moves.wait(run, random.uniform(0, 14)): 10,
        lambda: moves.note(run, [(lucky, EMPTY)]): 1,
        lambda: moves.wave_the_wand(run): 0.3,
        lambda: moves.use_power(run, random.choice(run.crew)): 1,
    }
    return random.choices(list(deeds), list(deeds.values()))[0]()


@st.composite
def runs(draw, bosses=tuple(BOSSES)):
    kind = draw(st.sampled_from(NIGHT_KINDS))
    houses = draw(
        st.lists(st.sampled_from(houses_of(kind)), max_size=3, unique=True).filter(lambda some: 2 not in some)
    )
    crew = [Seat(house, draw(st.integers(1, 5)) * isinstance(role_of(kind, house), Link)) for house in (2, *houses)]
    night, place = draw(st.sampled_from([2, 7])), draw(st.integers(2, 5))
    boss = draw(st.sampled_from(bosses))
    charms = [draw(st.sampled_from([other for other in BOSSES if other != boss]))]
    seed, is_timed = draw(st.sampled_from("ab")), draw(st.booleans())
    return run_on(kind, night, place, seed, is_timed, crew=crew, boss=boss, charms=charms, hearts=5)


def states(run, seed, most=45):
    random = Random(seed)
    for _deed in range(most):
        if is_over(run):
            return
        run, events = acted(run, random)
        yield run, events


@settings(max_examples=40)
@given(runs(), st.integers())
def test_the_crew_never_plays_a_wrong_mark(start, seed):
    for run, events in states(start, seed):
        played = [change for event in events if isinstance(event, Played) for change in event.changes]
        assert all(run.solution[cell] == mark for cell, mark in played)
        assert not differences(run.marks, run.solution)


@settings(max_examples=40)
@given(runs(bosses=("fog", "frost")), st.integers())
def test_a_move_can_always_be_deduced_from_what_a_boss_leaves_visible(start, seed):
    """The solver, which knows no technique, agrees that the visible numbers force the piece."""
    for run, _events in states(start, seed, most=25):
        if run.is_in_play:
            piece = easiest_piece(run)
            assert moves.may_play(run, piece[0])
            assert not run.curses or is_forced(visible_puzzle(run), run.marks, piece)


@settings(max_examples=20)
@given(runs(), st.integers())
def test_a_run_that_is_killed_goes_on_from_the_same_state(start, seed):
    for at, (run, _events) in enumerate(states(start, seed)):
        resumed = NIGHT_FILE.parse(NIGHT_FILE.text(run)).content
        assert resumed == run
        assert is_over(run) or acted(resumed, Random(at)) == acted(run, Random(at))


@settings(max_examples=15)
@given(runs(), st.integers(), st.booleans(), st.booleans())
def test_a_restore_never_revives_a_lost_run_nor_winds_one_back(start, seed, loses_the_file, starts_another):
    with TemporaryDirectory() as scratch:
        store = Store(Path(scratch, "home"))
        backups = []
        for run, _events in [(start, []), *states(start, seed, most=4)]:
            keep(store, run)
            assert store.flush()
            backups.append(Path(scratch, f"{len(backups)}.zip"))
            backups[-1].write_bytes(archive_of(store.folder, pytest.fail))
        restore(store, read_archive(backups[0]))
        assert unfinished_run(store) == (None if is_over(run) else run)
        keep(store, replace(start, hearts=0))  # As on a second computer, which made fewer moves.
        another = run_on(seed="c", number=2) if starts_another else None
        if another:
            keep(store, another)
        assert store.close()
        if loses_the_file and not another:
            for copy in Path(scratch, "home").rglob("night*"):
                copy.unlink()
        store = Store(Path(scratch, "home"))
        for backup in backups:
            restore(store, read_archive(backup))
            assert unfinished_run(store) == another
        assert store.close()


@pytest.mark.parametrize(
    "damage",
    [
        {"night": 11}, {"night": 0}, {"place": 3}, {"hearts": 99}, {"crew": []}, {"crew": [{"house": 40, "reach": 1}]},
        {"boss": "dragon"}, {"aims": [3]}, {"notes": [999]}, {"marks": "1" * 36}, {"marks": "?"}, {"roster": []},
        {"solution": "." * 36}, {"solution": "x" * 36}, {"puzzle": 3}, {"light": 1e6}, {"since_tick": 1e6},
        {"boss": "fog", "curses": [{"cell": cell} for cell in range(5)]}, {"crew": [{"house": 2, "reach": 10**9}]},
        {"crew": [{"house": 2, "reach": 1, "tired": 2}]}, {"charms": ["dragon"]}, {"charms": list(BOSSES)},
        {"dares": 10**9},
    ],
    ids=str,
)  # fmt: skip
def test_a_saved_run_that_cannot_be_is_damage(damage):
    table = NIGHT_FILE.table(run_on()) | damage
    with pytest.raises(DamagedError):
        NIGHT_FILE.read(table, FORMAT_VERSION)


def test_of_two_saves_of_one_run_the_lost_one_counts_even_if_it_made_fewer_moves():
    lost, alive = run_on(hearts=0, step=3), run_on(step=9)
    assert NIGHT_FILE.merged(lost, alive) == NIGHT_FILE.merged(alive, lost) == lost
