"""What makes a crowded board readable: chains, the colours of trials, Calm, the folding panel and the overview."""

from itertools import combinations

import pygame

from game.ui.commands import Command
from game.ui.graphics.theme import THEMES
from tests.boards import ONE_ROOM, open_board, room_record

THEME = THEMES["light"]
SMALL_ROOMS = room_record("abbbb/ccccc/ccccc/ccccc", (0, 0, 0), (1, 0, 6))


def test_shaded_cells_that_touch_at_a_corner_are_joined(player):
    player.paste(ONE_ROOM)
    for cell in (1, 7, 11):
        player.mark(cell, "#")
    shot = player.screenshot()
    rect = player.viewport.rect(7)
    corners = [shot.get_at(corner)[:3] for corner in (rect.topleft, rect.bottomleft, rect.topright, rect.bottomright)]
    assert [corner == THEME.piece for corner in corners] == [True, True, False, False]


def test_pointing_at_a_shaded_cell_lights_its_chain_and_where_that_meets_the_edge(player):
    player.paste(ONE_ROOM)
    for cell in (1, 7, 11, 14):
        player.mark(cell, "#")
    unlit = player.screenshot()
    player.send(pygame.MOUSEMOTION, pos=player.point(11), buttons=(0, 0, 0))
    lit = player.app.window.surface
    assert [cell for cell in range(20) if lit.get_at(player.point(cell)) != unlit.get_at(player.point(cell))] == [
        1,
        7,
        11,
    ]
    assert lit.get_at(player.viewport.rect(1).move(0, -3).midtop)[:3] == THEME.chain


def test_each_depth_of_trial_has_its_own_colour_and_shape(player):
    player.paste(room_record("/".join(["a" * 9] * 5), (0, 0, 12)))
    cells = [28, 30, 32, 34]
    for cell in cells:
        player.keys("Shift+T" if player.game.trials else "T")
        player.mark(cell - 18, "#")  # The guess, which wears a number.
        player.mark(cell, "#")
    shot = player.screenshot()
    middles = [shot.subsurface(player.viewport.rect(cell).scale_by(0.6)) for cell in cells]
    assert len({tuple(middle.get_at((0, 0))) for middle in middles}) == len(cells)
    holes = [pygame.mask.from_threshold(middle, THEME.paper, (40, 40, 40)) for middle in middles]
    for one, other in combinations(holes, 2):
        assert one.overlap_area(other, (0, 0)) < 0.8 * max(one.count(), other.count())


def paper_of(player, cell):
    return player.screenshot().get_at(player.point(cell, "3"))[:3]


def test_a_room_is_filled_only_once_its_trial_is_kept(player):
    player.paste(SMALL_ROOMS)
    player.keys("T")
    player.mark(0, ".")
    player.mark(19, ".")
    assert paper_of(player, 0) == paper_of(player, 19)
    player.keys("K")
    assert paper_of(player, 0) in THEME.tints


def test_calm_has_no_fills(player):
    player.paste(SMALL_ROOMS)
    player.press("Menu", "Settings", "No colours until the win", "Back")
    player.mark(0, ".")
    assert paper_of(player, 0) == THEME.empty


def test_the_panel_folds_away_beside_a_wide_board_and_opens_for_help(player):
    player.paste(open_board(4, 4))
    assert not player.can_press(Command.FOLD)
    player.paste(open_board(14, 24))
    folded = player.viewport.size
    player.press("Empty", Command.UNFOLD)
    assert player.viewport.size < 0.8 * folded
    player.keys("F")
    assert player.viewport.size == folded
    player.hint()
    assert player.can_press(Command.FOLD)


def test_a_zoomed_board_has_an_overview_that_leads_to_any_part(player):
    player.paste(open_board(40, 40))
    assert not player.can_press(Command.OVERVIEW)
    player.press(*["Zoom in"] * 4)
    overview = player.control(Command.OVERVIEW).rect.inflate(-4, -4)
    player.click_at(overview.topleft)
    assert player.viewport.cells_in_view.topleft == (0, 0)
    player.drag([overview.center, overview.bottomright])
    assert player.viewport.cells_in_view.bottomright == (40, 40)
