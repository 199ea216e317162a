"""A kind's medals in Rush, and its best runs."""

from pygame import FRect

from game.progression.medals import MEDALS
from game.progression.progress import Progress, RushRun
from game.ui.captions import points_caption
from game.ui.graphics import sprites
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.layout import centred, cut_bottom, cut_left, cut_top, inset, table
from game.ui.graphics.theme import BODY, GAP, HEADING, PAD, SMALL, mix, rgb
from game.ui.widgets.medal import draw_medal
from game.words import _, ngettext, verbatim

_MOST_PLACES = 5
_LINE_HEIGHT = 40


def _draw_medals(canvas: Canvas, row: FRect, most_boards: int) -> None:
    theme = canvas.theme
    for medal, place in zip(MEDALS, table(row, len(MEDALS))):
        is_won = most_boards >= medal.boards
        boards = ngettext("{count} board", "{count} boards", medal.boards)
        canvas.box(place, theme.background)
        place = inset(place, GAP)
        canvas.text(boards, cut_bottom(place, 16, 2).center, SMALL, theme.muted, anchor="center", width=place.w)
        canvas.text(medal.title, cut_bottom(place, 20, 4).center, BODY + 1, bold=True, anchor="center", width=place.w)
        size = min(place.size)
        draw_medal(canvas, place.center, size, "zap", is_won, rgb(medal.colour))
        if not is_won:
            ring = sprites.disc(canvas.pixels(size * 0.76), rgb(medal.colour), canvas.pixels(4))
            canvas.place(ring, place.center)


def draw_high_scores(canvas: Canvas, rect: FRect, progress: Progress, kind: str, lit: RushRun | None = None) -> None:
    theme = canvas.theme
    inner = inset(rect, PAD)
    runs = progress.rush_runs.get(kind, [])
    canvas.card(rect)
    canvas.text(_("Medals"), cut_top(inner, 26).midleft, HEADING + 2, bold=True)
    _draw_medals(canvas, cut_top(inner, 130, PAD), progress.most_rush_boards(kind))
    if older := progress.rush.get(kind):
        words = _("Earlier runs, in boards solved: {counts}", counts=" · ".join(map(str, older.values())))
        canvas.text(words, cut_bottom(inner, 18).midleft, SMALL + 1, theme.muted, width=inner.w)
    if not runs:
        words = _("Each medal sends a balloon up over the town.")
        canvas.paragraph(words, centred(inner, 280, 80), BODY + 2, theme.muted, centred=True)
        return
    canvas.text(_("High scores"), cut_top(inner, 26).midleft, HEADING + 2, bold=True)
    for number, run in enumerate(runs[: min(_MOST_PLACES, int((inner.h + GAP / 2) // _LINE_HEIGHT))], 1):
        line = cut_top(inner, _LINE_HEIGHT - GAP / 2, GAP / 2)
        canvas.box(line, mix(theme.card, theme.star, 0.35) if run == lit else theme.background)
        line = line.inflate(-2 * GAP, 0)
        canvas.text(verbatim(number), cut_left(line, 24).center, BODY, theme.muted, bold=True, anchor="center")
        canvas.text(points_caption(run.points), cut_left(line, line.w * 0.34).midleft, HEADING + 2, bold=True)
        date = canvas.text(verbatim(run.when[:10]), line.midright, SMALL, theme.muted, anchor="midright")
        boards = ngettext("{count} board", "{count} boards", run.boards)
        canvas.text(boards, line.midleft, BODY, width=date.x - line.x - GAP)
