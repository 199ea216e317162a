"""The toolbar of the play scene."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pygame import FRect

from game.play.scoring import clock_text
from game.storage.packs import levels
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.layout import cut_left, cut_right
from game.ui.graphics.theme import BODY, GAP
from game.ui.panels.clock import CLOCK_WIDTH, draw_clock
from game.ui.scenes.board import TOOL_WIDTH
from game.ui.widgets.buttons import Style, button, face, icon_button
from game.ui.widgets.controls import Action, Control

if TYPE_CHECKING:
    from game.ui.scenes.play import PlayScene

_NUMBER_WIDTH, _SCORE_WIDTH = 68, 70
_LABEL_WIDTH, _MENU_TIP = 54, "Menu: other kinds, levels, daily puzzle, Rush, settings"


def _draw_difficulty(canvas: Canvas, rect: FRect, scene: PlayScene) -> None:
    grade = scene.session.grade
    words = (
        f"Difficulty {grade.difficulty:.1f} of 100, {grade.tier}: it counts the reasoning that the puzzle needs"
        if grade
        else "Only a puzzle that is known to have one solution has a difficulty"
    )
    face(canvas, Control("Difficulty", rect, lambda: scene.app.tell(f"{words}."), words), Style.QUIET)
    canvas.icon("gauge", (rect.x + 15, rect.centery), 18, canvas.theme.muted)
    score = f"{grade.difficulty:.1f}" if grade else "?"
    canvas.text(score, (rect.x + 28, rect.centery), BODY, canvas.theme.muted, bold=True)


def _draw_clock(canvas: Canvas, rect: FRect, scene: PlayScene) -> None:
    game, hint = scene.game, scene.session.hint
    if hint:
        draw_clock(
            canvas,
            rect,
            hint.code,
            scene.pause,
            canvas.theme.hint_text,
            tip=f"The code of {hint.title}; a click pauses",
        )
    elif game.is_won:
        draw_clock(canvas, rect, clock_text(game.seconds), None, flashes=scene.is_fresh_win, tip="Your time")
    else:
        draw_clock(
            canvas,
            rect,
            "" if scene.app.store.settings.hide_clock else clock_text(game.shown_seconds),
            scene.pause,
        )


def draw_toolbar(canvas: Canvas, strip: FRect, scene: PlayScene) -> None:
    session, game = scene.session, scene.game
    spare = strip.w - 10 * (TOOL_WIDTH + 2) - _NUMBER_WIDTH - _SCORE_WIDTH - CLOCK_WIDTH - 2 * GAP

    def tool(name: str, icon: str, action: Action | None, tip: str, is_on: bool = False) -> None:
        icon_button(
            canvas,
            cut_left(strip, TOOL_WIDTH, 2),
            name,
            icon,
            action,
            Style.PRIMARY if is_on else Style.QUIET,
            tip,
        )

    def divide() -> None:
        gap = cut_left(strip, min(spare / 3, 4 * GAP), 0)
        canvas.box(FRect(gap.centerx - 2, gap.y + GAP, 2, gap.h - 2 * GAP), canvas.theme.button, 1)

    def unless_locked(action: Action) -> Action | None:
        return None if session.is_locked else action

    if spare > _LABEL_WIDTH + 3 * GAP:
        spare -= _LABEL_WIDTH
        menu = cut_left(strip, TOOL_WIDTH + _LABEL_WIDTH, 2)
        button(canvas, menu, "Menu", scene.open_menu, Style.QUIET, icon="puzzle", tip=_MENU_TIP)
    else:
        tool("Menu", "puzzle", scene.open_menu, _MENU_TIP)
    tool("New game", "square-plus", scene.new_game, "New game; this one is kept")
    divide()
    scene.wand.draw_button(canvas, cut_left(strip, TOOL_WIDTH, 2))
    check_tip = "Clear the wrong marks" if session.wrong else "Check for wrong marks; help costs one star"
    tool("Check", "thumbs-up", unless_locked(scene.check), check_tip, bool(session.wrong))
    solution_tip = (
        "Back to your own board" if session.shows_solution else "Show the solution; it costs this puzzle's stars"
    )
    tool(
        "Solution",
        "frown",
        None if game.is_won else scene.toggle_solution,
        solution_tip,
        session.shows_solution,
    )
    divide()
    scene.number_box.draw(canvas, cut_left(strip, _NUMBER_WIDTH, 4), len(levels(game.puzzle.kind)))
    _draw_difficulty(canvas, cut_left(strip, _SCORE_WIDTH, 0), scene)
    divide()
    scene.draw_history(canvas, strip)
    can_restart = game.marks != game.start and not session.shows_solution
    tool(
        "Restart",
        "rotate-ccw",
        scene.restart if can_restart else None,
        "Clear the board; undo brings it back",
    )
    in_trial = game.trial_from is not None
    trial_tip = "End the trial and keep its marks" if in_trial else "Trial: try marks, then keep or discard them all"
    tool("Trial", "flask-conical", unless_locked(scene.toggle_trial), trial_tip, in_trial)
    _draw_clock(canvas, cut_right(strip, CLOCK_WIDTH, 4), scene)
    icon_button(
        canvas,
        cut_right(strip, TOOL_WIDTH),
        "Rules",
        "circle-help",
        scene.open_rules,
        Style.QUIET,
        "The rules in pictures",
    )
