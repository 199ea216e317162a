"""Every attempt is kept whole, through any number of backups and restores."""

import json
import shutil
from datetime import date, datetime, timedelta
from itertools import count, permutations
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.cli import main
from game.content.chapters import chapters
from game.content.packs import levels
from game.modes.daily import DailyMode
from game.modes.registry import mode_of_entry
from game.play.game import Game
from game.play.scoring import stars_earned
from game.progression.progress import NightResult
from game.settings import Settings
from game.storage import archive
from game.storage.folder import Folder
from game.storage.store import Store
from game.ui.routes import Route
from game.ui.scenes.play.play import PlayScene
from game.workshop.editing.draft import Draft
from game.workshop.scenes.draft_saving import load_drafts, save_draft
from tests.player import Player
from tests.saves import attempts_in, earned, everything

ENTRY = levels("heyawake")[11]
SMALL = [*levels("shakashaka")[:4], *chapters()[0].boards[-2:]]


def back_up(player, path):
    player.app.store.flush()
    path.write_bytes(archive.archive_of(Folder(player.home), pytest.fail))
    return path


def restore_into(player, path):
    player.send(pygame.DROPFILE, file=str(path))
    assert "restored" in player.told


@pytest.fixture
def other(tmp_path):
    """It is made first and closed when it is done with, as there is one window."""
    return lambda: Player(tmp_path / "other")


@pytest.fixture
def here(home):
    players = []
    yield lambda: players.append(Player(home)) or players[-1]
    for player in players:
        player.close()


def test_an_old_backup_never_takes_a_win_away(player, tmp_path, capsys):
    player.go(Route.BOARD, ENTRY)
    player.err()
    backup = back_up(player, tmp_path / "old.zip")
    player.press("Undo")
    winning = player.moves_left()
    player.solve()
    restore_into(player, backup)
    player.reopen(Route.HOME)
    assert not player.progress.unfinished
    player.go(Route.BOARD, ENTRY)
    assert player.game.is_won
    player.close()
    assert main(["review", "heyawake:12", "--json"]) == 0
    moves = json.loads(capsys.readouterr().out)["moves"]
    assert [each["move"] for each in moves] == [[*ENTRY.puzzle.grid.place(cell), mark] for cell, mark in winning]


def test_a_later_stray_mark_elsewhere_opens_but_the_win_stays_for_the_review(here, other, tmp_path):
    player = here()
    player.go(Route.BOARD, ENTRY)
    player.solve()
    player.close()
    elsewhere = other()
    elsewhere.go(Route.BOARD, ENTRY)
    elsewhere.err()
    backup = back_up(elsewhere, tmp_path / "stray.zip")
    elsewhere.close()
    player = here()
    restore_into(player, backup)
    player.go(Route.BOARD, ENTRY)
    assert (player.game.done, player.progress.stars[ENTRY.key]) == (1, 3)
    player.press("Menu", "Other attempt")
    assert player.game.is_won and player.can_press("Review")


def test_a_stale_copy_in_an_unwritable_backup_folder_never_takes_a_win_away(player, monkeypatch):
    player.go(Route.BOARD, ENTRY)
    player.err()
    player.app.store.flush()
    write = Folder.write_bytes

    def refuse_backups(folder, name, *more, **options):
        if name.startswith("backup/"):
            raise PermissionError(13, "Permission denied")
        write(folder, name, *more, **options)

    monkeypatch.setattr(Folder, "write_bytes", refuse_backups)
    player.press("Undo")
    player.solve()
    player.reopen(Route.HOME)
    player.go(Route.BOARD, ENTRY)
    assert player.game.is_won and not player.progress.unfinished


def test_a_mark_that_was_undone_after_the_backup_stays_undone(player, tmp_path):
    player.go(Route.BOARD, ENTRY)
    player.mark(*player.moves_left()[0])
    right = player.game.marks
    player.err()
    backup = back_up(player, tmp_path / "old.zip")
    player.press("Undo")
    restore_into(player, backup)
    player.reopen()
    assert player.game.marks == right


@pytest.mark.parametrize("then_plays_on", [False, True])
def test_our_marks_outlast_another_computer_that_undoes_them(here, other, home, tmp_path, then_plays_on):
    player = here()
    player.go(Route.BOARD, ENTRY)
    moves = player.moves_left(with_empties=True)
    for move in moves[:3]:
        player.mark(*move)
    ours = player.game.marks
    player.close()
    shutil.copytree(home, tmp_path / "other")
    elsewhere = other()
    elsewhere.mark(*moves[3])
    elsewhere.press(*["Undo"] * 4)
    if then_plays_on:
        elsewhere.mark(*moves[5])
    theirs = elsewhere.game.marks
    backup = back_up(elsewhere, tmp_path / "undone.zip")
    elsewhere.close()
    player = here()
    restore_into(player, backup)
    player.reopen()
    if then_plays_on:
        assert player.game.marks == theirs and "another attempt" in player.told
        player.press("Menu", "Other attempt")
    assert player.game.marks == ours


def test_a_daily_that_was_only_opened_here_is_shared_as_it_was_won_elsewhere(here, other, tmp_path):
    def open_the_daily(player):
        player.press("Menu", "Home", "Today")
        player.wait_for(lambda: isinstance(player.scene, PlayScene))

    elsewhere = other()
    open_the_daily(elsewhere)
    elsewhere.solve()
    backup = back_up(elsewhere, tmp_path / "won.zip")
    elsewhere.close()
    player = here()
    open_the_daily(player)
    restore_into(player, backup)
    open_the_daily(player)
    player.wait()
    player.press("Copy my result")
    assert player.game.is_won and "★★★" in pygame.scrap.get_text()


def test_a_setting_that_was_chosen_here_stays_and_any_other_follows_the_backup(player, home, tmp_path):
    player.press("Menu", "Settings", "Dark", "Hide the clock")
    backup = back_up(player, tmp_path / "dark.zip")
    player.press("Light")
    restore_into(player, backup)
    assert player.app.store.settings.theme == "light"
    player.close()
    shutil.rmtree(home)
    player.reopen()
    restore_into(player, backup)
    assert player.app.store.settings == Settings(theme="dark", hide_clock=True)


def test_a_move_after_the_clock_was_set_back_is_still_the_latest(home):
    times = iter([datetime(2030, 1, 1), datetime(2020, 1, 1)])
    for cell in (0, 1):
        now = next(times)
        store = Store(home, lambda now=now: now)
        _keeps_the_file_in_mind = store.load_game(ENTRY.key)
        game = Game(ENTRY.puzzle, mode_of_entry(ENTRY))
        game.play([(cell, "#")])
        store.save_game(game)
        store.close()
    assert Store(home).load_game(ENTRY.key).marks.index("#") == 1


class Computer:
    """It plays at random, by a clock that is a little off."""

    def __init__(self, path, random, ticks):
        self.path = path
        self.random = random
        drift = timedelta(seconds=random.randint(-20, 20))
        self.clock = lambda: datetime(2027, 1, 4) + timedelta(seconds=next(ticks)) + drift

    def store(self):
        return Store(self.path, self.clock)

    def play(self):
        random = self.random
        store = self.store()
        entry = random.choice(SMALL)
        mode = random.choice([mode_of_entry(entry)] * 3 + [DailyMode(date(2027, 1, random.randint(1, 4)), "gentle")])
        saved = store.load_game(entry.key)
        game = saved if saved and not saved.is_won else Game(entry.puzzle, mode)
        store.save_game(game)
        solution = entry.picture("solution")
        for _ in range(random.randint(0, 4)):
            if random.random() < 0.3:
                game.go_to(random.randint(0, game.done))
            else:
                game.play([(random.randrange(len(solution)), random.choice(".1234"))])
            game.seconds += random.randint(1, 30)
            game.helped |= random.random() < 0.1
            store.save_game(game)
        if random.random() < 0.4 and game.play(enumerate(solution)):
            game.stars = stars_earned(game, entry.grade.difficulty)
            store.save_win(game)
        assert store.close()

    def go_out(self):
        store = self.store()
        result = NightResult(store.stamp, "heyawake", points=self.random.randint(1, 999))
        seed = f"{self.random.getrandbits(32):x}"
        store.update(lambda progress: progress.with_night(seed, result))
        assert store.close()

    def draw(self):
        store = self.store()
        new = Draft(f"draft{self.random.randrange(10**9)}", [ENTRY.puzzle])
        draft = self.random.choice([*load_drafts(store), new])
        draft.change(self.random.choice(SMALL).puzzle)
        save_draft(store, draft)
        assert store.close()

    def backup(self):
        return archive.archive_of(Folder(self.path), pytest.fail)

    def restore(self, packed):
        path = self.path.with_suffix(".zip")
        path.write_bytes(packed)
        store = self.store()
        assert archive.restore(store, archive.read_archive(path)) and store.close()


def assert_holds_all_of(whole, part):
    assert set(part["wins"]) <= set(whole["wins"])
    assert part["nights"].items() <= whole["nights"].items()
    for key, attempts in part["games"].items():
        for attempt in attempts:
            made = attempt["moves"][: attempt["done"]]
            # It is there as it was, or undo leads back to it from a later state of the same attempt.
            keepers = [each for each in whole["games"][key] if each["moves"][: each["done"]][: len(made)] == made]
            assert keepers
            assert attempt["stars"] is None or attempt in keepers
    for name, states, at, _is_removed in part["drafts"]:
        assert any(name == other and states[at] in kept for other, kept, *_rest in whole["drafts"])


@settings(max_examples=25)
@given(st.integers(), st.integers(2, 3))
def test_playing_backing_up_and_restoring_at_random_loses_nothing(seed, how_many):
    random = Random(seed)
    ticks = count()
    with TemporaryDirectory() as scratch:
        names = (Path(scratch, str(number)) for number in count())
        computers = [Computer(next(names), random, ticks) for _ in range(how_many)]
        backups = []
        for _ in range(random.randint(8, 24)):
            computer = random.choice(computers)
            random.choice([computer.play] * 6 + [computer.go_out, computer.draw])()
            if random.random() < 0.3:
                backups.append((computer.backup(), everything(computer.store())))
            if backups and random.random() < 0.3:
                packed, theirs = random.choice(backups)
                ours = everything(computer.store())
                computer.restore(packed)
                once = everything(computer.store())
                assert_holds_all_of(once, ours)
                assert_holds_all_of(once, theirs)
                computer.restore(packed)
                assert everything(computer.store()) == once
        latest = [computer.backup() for computer in computers]
        outcomes = []
        for order in permutations(range(how_many)):
            fresh = Computer(next(names), random, ticks)
            fresh.restore(latest[order[0]])
            assert everything(fresh.store()) == everything(computers[order[0]].store())
            for at in order[1:]:
                fresh.restore(latest[at])
            outcomes.append((earned(fresh.store()), attempts_in(fresh.store())))
        assert all(outcome == outcomes[0] for outcome in outcomes)
