"""What players stored with earlier versions is all in view."""

from game.content.chapters import chapters
from game.content.packs import levels
from game.progression.town import ornaments_at
from game.review.moments import Sort
from game.ui.commands import Command
from game.ui.routes import Route
from tests.player import Player
from tests.saves import copy_of


def records_of(player, written):
    player.press("Menu", "Album", "Records")
    return written(player)


def test_scores_runs_the_endless_record_and_weekly_times_show_under_records(home, written):
    player = Player(copy_of("version-3", home))
    texts = records_of(player, written)
    player.close()
    number = next(entry.number for entry in levels("heyawake") if entry.key == "858d7824327bb971")
    assert {
        "7,600",
        f"Heyawake · Level {number}",
        "1,880",
        "1,140",
        "5 boards in 1:11",
        "Longest run in Endless",
    } <= set(texts)


def test_the_runs_of_version_1_show_in_boards(home, written):
    player = Player(copy_of("version-1", home))
    texts = records_of(player, written)
    player.close()
    assert {"Shakashaka · 2027-01-04", "1 board"} <= set(texts)


def test_a_new_player_s_records_name_nothing_that_is_gone(player, written):
    player.solve()
    texts = " ".join(records_of(player, written))
    player.press("Badges")
    assert "Puzzles solved" in texts
    assert not any(
        word in texts + " ".join(written(player)) for word in ("Week by", "Endless", "combo", "score", "unaided")
    )


def test_a_played_folder_of_version_3_keeps_its_skill_drills_ornaments_and_skin(home):
    player = Player(copy_of("version-3-played", home), start=Route.HOME)
    progress = player.progress
    assert player.app.store.settings.skin == "parchment"
    assert ornaments_at(chapters()[0], progress)[0] == "bench"
    player.press(Command.CHOOSE_PUZZLE, "Heyawake", "Play")
    assert player.board.entry.tier == "medium"
    assert progress.earlier.drills
    for drill in progress.earlier.drills.values():
        player.go(Route.SAVED_GAME, drill.key)
        player.wait()
        player.press("Review")
        player.settle()
        (moment,) = (each for each in player.scene.review.moments if each.sort is Sort.KEPT and each.cell == drill.cell)
        player.press(
            (Command.MOMENT, moment) if player.can_press((Command.MOMENT, moment)) else (Command.MOMENT_MARK, moment)
        )
        player.settle()
        assert player.session.hint and player.game.marks == drill.marks
    player.close()
