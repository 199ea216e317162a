"""What stands in the panel beside a run's board: the boss, the goals, and what a shape paid for."""

import math

from pygame import FRect

from game.night.bosses import BOSSES
from game.night.events import Lifted, Scored
from game.night.nights import goals_of
from game.night.residents import places_pieces, role_of, small_print_of
from game.night.run import MOST_CURSES, NightRun, Seat
from game.points import Point
from game.ui.captions import points_caption
from game.ui.graphics.layout import centred, cut_bottom, cut_left, cut_top, table
from game.ui.graphics.motion import bump
from game.ui.graphics.theme import BODY, GAP, HEADING
from game.ui.panels.messages import draw_message
from game.ui.panels.rule_reminder import draw_reminder
from game.ui.scenes.night.show import Show
from game.ui.scenes.night.stage import draw_stage
from game.ui.town.night import draw_art, resident_at
from game.ui.widgets.frame import Frame
from game.ui.widgets.gauges import bar
from game.words import _, ngettext, verbatim

_WINCE_SECONDS = 0.9
_SLOT = 38
_GOAL = 26
_STAGE = 130
_DIAMONDS = _("A resident pays a diamond for each piece. Each piece of yours gives one back.")


def draw_boss(frame: Frame, space: FRect, run: NightRun, show: Show, size: float) -> Point:
    """Takes its place off the top of `space`, and returns where its face is."""
    missing = run.missing | show.cells_to_come & run.pieces
    theme = frame.theme
    boss = BOSSES[run.boss]
    stage = cut_top(space, size + 42)
    frame.box(stage, theme.night, 12)
    hits = [at for at, _lifted in show.lately(Lifted, frame.now, _WINCE_SECONDS)]
    mood = "beaten" if not missing else "hurt" if hits else "warning" if run.aims else "idle"
    for at in hits:
        frame.redraw_at(at + _WINCE_SECONDS)
    shake = 8 * math.sin(frame.now * 50) * bump(frame.motion(hits[-1], _WINCE_SECONDS)) if hits else 0
    face = stage.centerx + shake, stage.y + 4 + size / 2 + 3 * math.sin(2 * frame.drift())
    draw_art(frame, run.boss, face, size, mood)
    name = stage.centerx, stage.bottom - 28
    frame.text(boss.name, name, HEADING, theme.on_sky, bold=True, anchor="center", width=stage.w - GAP)
    health = centred(stage, stage.w - 3 * GAP, 8).move_to(bottom=stage.bottom - GAP)
    bar(frame, health, missing.bit_count() / run.pieces.bit_count(), theme.error)
    return face


def _draw_the_fight(frame: Frame, space: FRect, run: NightRun) -> None:
    """The curses fill a row of slots that ends at a heart."""
    theme = frame.theme
    cut_top(space, frame.paragraph(BOSSES[run.boss].threat, space, BODY + 1))
    *slots, heart = table(cut_top(space, _SLOT).move_to(w=(MOST_CURSES + 1) * _SLOT), MOST_CURSES + 1, gap=3)
    for at, slot in enumerate(slots):
        frame.box(slot, theme.background, 8, theme.edge)
        if at < len(run.curses):
            draw_art(frame, f"{run.boss}-token", slot.center, _SLOT - 8)
    for half, way in (("left", -2), ("right", 2)):
        draw_art(frame, "heart", heart.move(way, 0).center, _SLOT - 4, half)
    if run.curses:
        words = _("Place your own piece inside the purple line to clear a curse. If four pile up, you lose a heart.")
        cut_top(space, frame.paragraph(words, space, BODY + 1, theme.accent))
    elif run.aims:
        words = _("The stripes show where the next blow falls.")
        cut_top(space, frame.paragraph(words, space, BODY + 1, theme.muted))


def _draw_goals(frame: Frame, space: FRect, run: NightRun) -> None:
    for goal, is_met in reversed(goals_of(run).items()):
        line = cut_bottom(space, _GOAL, 0)
        frame.star(cut_left(line, _GOAL, 4).center, 22, is_met)
        frame.text(goal, line.midleft, BODY, frame.theme.muted, width=line.w)


def _draw_on_stage(frame: Frame, space: FRect, run: NightRun, seat: Seat) -> None:
    stage = cut_top(space, min(_STAGE, space.h * 0.45))
    frame.box(stage, frame.theme.dusk, 10)
    draw_stage(frame, stage, run.kind, seat.house)


def draw_resident(frame: Frame, space: FRect, run: NightRun, seat: Seat) -> None:
    """Tells of the resident at whom the player points."""
    theme = frame.theme
    role = role_of(run.kind, seat.house)
    _draw_on_stage(frame, space, run, seat)
    draw_message(frame, space, resident_at(run.kind, seat.house).name, small_print_of(role), theme.accent)
    if places_pieces(run.kind, seat.house):
        frame.paragraph(_DIAMONDS, space, BODY, theme.muted)


def draw_what_to_do(frame: Frame, space: FRect, run: NightRun, shape: Scored | None) -> None:
    if run.boss and run.missing:
        _draw_the_fight(frame, space, run)
    elif shape:
        _draw_the_sum(frame, space, shape)
    elif not run.boss:
        if (run.night, run.place) == (1, 0):
            name = resident_at(run.kind, run.crew[0].house).name
            words = _("{name} plays on from your piece, and lights up when the trick would fit.", name=name)
            if space.h > 3 * _STAGE:
                _draw_on_stage(frame, space, run, run.crew[0])
            draw_message(frame, space, _("Start a chain"), words, frame.theme.accent)
            cut_top(space, frame.paragraph(_("A cell with a dot stays empty."), space, BODY - 1), GAP)
        elif (run.night, run.place) == (1, 1):
            draw_message(frame, space, _("Good to know"), _DIAMONDS, frame.theme.accent)
        draw_reminder(frame, space, run.puzzle, with_pictures=False)
    if space.h > 3 * _GOAL:
        _draw_goals(frame, space, run)


def _draw_the_sum(frame: Frame, space: FRect, shape: Scored) -> None:
    theme = frame.theme
    factors = [(1 + shape.chain, _("Your piece, and {count} by the crew", count=shape.chain))] if shape.chain else []
    factors += [(2, why) for why in shape.doubled_by]
    plain = shape.points // math.prod(factor for factor, _why in factors)
    height = min(40, (space.h - 30) / (1 + len(factors)) - 2)
    for figure, why in (
        (str(plain), ngettext("For {count} cell", "For {count} cells", shape.area.bit_count())),
        *((f"×{factor}", why) for factor, why in factors),
    ):
        line = cut_top(space, height, 2)
        frame.text(
            verbatim(figure), cut_left(line, 44).midright, HEADING + 2, theme.accent, bold=True, anchor="midright"
        )
        frame.place(frame.wrapped(why, line, BODY, theme.text), line.midleft, "midleft")
    words = _("That shape paid {points}", points=points_caption(shape.points))
    frame.text(words, cut_top(space, 30).midleft, HEADING, bold=True, width=space.w)
