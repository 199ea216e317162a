"""A folder of any version opens whole. Those of versions 1 to 3 were written by the releases."""

import pytest

from game.content.chapters import chapters
from game.progression.journey import is_lit, is_open, is_solved, windows_of
from game.settings import Placement, Settings
from game.storage.save_file import FORMAT_VERSION
from game.storage.scan import files_in
from game.storage.store import Store
from game.storage.workshop_files import draft_file
from game.ui.routes import Route
from game.workshop.scenes.draft_saving import load_drafts
from tests.boards import triangles
from tests.paths import FIXTURES
from tests.player import Player
from tests.saves import VERSIONS, copy_of, everything, files_of, started


def test_a_folder_of_version_1_opens_whole(home):
    store = started(copy_of("version-1", home))
    progress = store.progress
    game = store.load_game(progress.current)
    assert store.settings == Settings(theme="dark", volume=0.5, hide_clock=True)
    assert (sorted(progress.stars.values()), len(progress.best_seconds)) == ([2, 3], 2)
    assert (progress.earlier.daily, list(progress.earlier.rush["shakashaka"].values())) == (
        {"starwacky": ["2027-01-04"]},
        [1],
    )
    assert progress.lessons_offered == ["shakashaka"]
    assert list(progress.my_puzzles) == progress.unfinished == [game.puzzle.key]
    assert game.puzzle == triangles("1../#..")
    assert (game.marks, game.done, len(game.moves), game.trials, game.shown_seconds) == ("#21#??", 2, 3, (1,), 10)
    assert not store.folder.notices


def test_a_folder_of_version_2_opens_whole(home):
    store = started(copy_of("version-2", home))
    progress = store.progress
    assert store.settings.window == Placement(-20, 30, 900, 700)
    assert [store.load_game(key).done for key in progress.unfinished] == [2, 1]
    assert (progress.rush_runs["shakashaka"][0].boards, len(progress.earlier.weeks)) == (1, 1)
    assert progress.earlier.skills and progress.earlier.rewards_told and store.load_game(progress.unfinished[-1]).hinted
    assert not store.folder.notices


def test_what_was_removed_in_version_2_can_be_put_back(home):
    store = started(copy_of("version-2-workshop", home))
    assert (len(store.progress.my_puzzles), len(store.progress.removed_puzzles)) == (1, 1)
    assert sorted((draft.is_removed, len(draft.states)) for draft in load_drafts(store)) == [(False, 3), (True, 3)]
    assert not store.folder.notices


def test_a_folder_of_version_3_opens_whole(home):
    store = started(copy_of("version-3", home))
    progress = store.progress
    games = [store.load_game(path.stem) for path in home.glob("games/*")]
    assert {game.mode.name for game in games} == {"journey", "level", "daily", "endless", "imported"}
    assert any(game.given for game in games)
    assert progress.rush_runs["shakashaka"][0].id and progress.removed_puzzles and progress.earlier.weeks
    assert [len(store.read(draft_file(draft.name))) for draft in load_drafts(store)] == [2, 2]
    assert not store.folder.notices


@pytest.mark.parametrize("version", [*VERSIONS, "version-2-workshop"])
def test_a_folder_is_still_whole_once_every_file_is_written_anew(home, version):
    store = started(copy_of(version, home))
    before = everything(store)
    for _name, file in files_in(store.folder):
        if (content := store.read(file)) is not None:
            store.write(file, content)
    store.close()
    files = files_of(home)
    kept = {name.split("/", 2)[2]: files.pop(name) for name in list(files) if name.startswith("older/")}
    assert all(data.startswith(f"version = {FORMAT_VERSION}".encode()) for data in files.values())
    assert kept == ({} if version == f"version-{FORMAT_VERSION}" else files_of(FIXTURES / version))
    assert everything(Store(home)) == before


def test_the_houses_of_version_3_stay_as_lit_as_they_were(home):
    """It has the first house's old boss and three of its boards, and three boards of the second with one begun."""
    player = Player(copy_of("version-3-played", home), start=Route.HOME)
    progress = player.progress
    first, second, third = chapters()[:3]
    assert (sum(progress.stars.values()), [is_lit(each, progress) for each in (first, second)]) == (24, [True, False])
    assert not is_open(third, progress)
    assert [is_solved(entry, progress) for entry in windows_of(second, progress)] == [True] * 3 + [False] * 3
    (unfinished,) = progress.unfinished
    player.press("Journey")
    assert (player.game.puzzle.key, player.game.done) == (unfinished, 2)
    player.go(Route.CHAPTER, second)
    assert player.board.entry == second.pictures[0]
    player.close()


def test_the_old_boss_is_only_practice_for_a_new_player(player):
    chapter = chapters()[0]
    player.go(Route.BOARD, chapter.old_boss)
    player.solve()
    assert not is_lit(chapter, player.progress)
    player.go(Route.TOWN)
    player.press("More practice")
    assert player.board.entry == chapter.practice[0]
