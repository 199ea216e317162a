"""The table of a kind's best Rush runs."""

from pygame import FRect

from game.progression.progress import Progress, RushRun
from game.ui.captions import points_caption
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.layout import cut_bottom, cut_left, cut_top, inset, table
from game.ui.graphics.theme import BODY, GAP, HEADING, PAD, SMALL, mix
from game.ui.widgets.medal import draw_medal
from game.words import _, ngettext, verbatim

_PLACES = 7
_MEDALS = ("crown", "award", "award")


def draw_high_scores(canvas: Canvas, rect: FRect, progress: Progress, kind: str, lit: RushRun | None = None) -> None:
    theme = canvas.theme
    inner = inset(rect, PAD)
    runs = progress.rush_runs.get(kind, [])
    canvas.card(rect)
    canvas.text(_("High scores"), cut_top(inner, 26).midleft, HEADING + 2, bold=True)
    if older := progress.rush.get(kind):
        words = _("Earlier runs, in boards solved: {counts}", counts=" · ".join(map(str, older.values())))
        canvas.text(words, cut_bottom(inner, 18).midleft, SMALL + 1, theme.muted, width=inner.w)
    for at, line in enumerate(table(inner, 1, _PLACES, GAP / 2)):
        run = runs[at] if at < len(runs) else None
        canvas.box(line, mix(theme.card, theme.star, 0.35) if run and run == lit else theme.background)
        line = line.inflate(-2 * GAP, 0)
        place = cut_left(line, 32).center
        if run and at < len(_MEDALS):
            draw_medal(canvas, place, min(36, line.h), _MEDALS[at], True)
        else:
            canvas.text(verbatim(at + 1), place, BODY, theme.muted, bold=True, anchor="center")
        if run is None:
            canvas.text(verbatim("· · ·"), line.midleft, BODY, theme.muted)
            continue
        canvas.text(points_caption(run.points), cut_left(line, line.w * 0.34).midleft, HEADING + 2, bold=True)
        date = canvas.text(verbatim(run.when[:10]), line.midright, SMALL, theme.muted, anchor="midright")
        boards = ngettext("{count} board", "{count} boards", run.boards)
        canvas.text(boards, line.midleft, BODY, width=date.x - line.x - GAP)
