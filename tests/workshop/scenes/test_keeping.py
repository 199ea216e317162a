"""No click in the workshop loses a puzzle or a draft."""

from game.storage.store import Store
from game.ui.commands import Command
from game.workshop.scenes.draft_saving import load_drafts
from tests.player import Player


def draw_black_cell(player, cell):
    viewport = player.scene.input.viewport
    row, col = viewport.grid.place(cell)
    player.click_at((viewport.board.x + (col + 0.5) * viewport.size, viewport.board.y + (row + 0.5) * viewport.size))


def make_draft(player, cell):
    player.press("Make a puzzle", "Next")
    draw_black_cell(player, cell)
    player.press("Back")


def test_what_was_removed_can_be_put_back_after_a_restart(player):
    player.paste("shakashaka/3/2/b.h")
    player.press("Menu", "Workshop")
    for cell in range(3):
        make_draft(player, cell)
    listed = set(player.scene.rows.values())
    assert not player.can_press(Command.SHOW_REMOVED)
    player.press("Remove 4", "Back", "New")
    player.reopen()
    player.press("Menu", "Workshop")
    assert not player.scene.rows
    player.press(Command.SHOW_REMOVED, Command.PUT_PUZZLE_BACK)
    assert len(player.scene.rows) == 3
    player.press("Put back 3")
    assert {(row.key, row.state, row.when) for row in player.scene.rows.values()} == {
        (row.key, row.state, row.when) for row in listed
    }
    assert not player.can_press(Command.SHOW_REMOVED)


def test_one_draft_that_is_edited_in_two_copies_keeps_both_versions(player, home):
    player.press("Menu", "Workshop")
    make_draft(player, 0)
    player.app.store.flush()
    second = Player(home)
    second.press("Menu", "Workshop")
    for copy in (player, second):
        copy.press(Command.OPEN_SAVED)
    for turn, cell in enumerate(range(20, 26)):
        copy = (player, second)[turn % 2]
        draw_black_cell(copy, cell)
        copy.app.store.flush()
    versions = {copy.scene.draft.puzzle for copy in (player, second)}
    second.close()
    player.press("Back")
    assert len(player.scene.rows) == len(versions) == 2
    assert {draft.puzzle for draft in load_drafts(Store(home))} == versions
