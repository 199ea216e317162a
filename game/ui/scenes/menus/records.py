"""The Album's page of records, with those of features that are gone for the players who have any."""

from pygame import FRect

from game.content.packs import PACKS, levels_in
from game.modes.registry import mode_of_entry
from game.progression.progress import Progress
from game.progression.streak import day_of, longest_streak
from game.rules.kinds import KINDS
from game.ui.captions import boards_caption, points_caption, time_caption
from game.ui.graphics.layout import cut_right, cut_top, inset
from game.ui.graphics.theme import HEADING, PAD
from game.ui.widgets.frame import Frame
from game.words import Words, _, clock_text, verbatim

_LINE = 24

Records = list[tuple[Words, Words]]  # Each is a name and a figure.


def _all_in_all(progress: Progress) -> Records:
    totals = progress.earlier.totals
    seconds = totals.get("seconds", 0) + sum(win.seconds for win in progress.wins if win.when)
    counts = {
        _("Puzzles solved"): sum(map(bool, progress.stars.values())),
        _("Stars earned"): sum(progress.stars.values()),
        _("Days with a daily"): len(set(map(day_of, progress.daily_labels))),
        _("Longest streak"): longest_streak(progress.streak_days),
    }
    earlier = {
        _("Longest run in Endless"): totals.get("endless_run", 0),
        _("Longest combo"): totals.get("combo", 0),
        _("Tricks used unaided"): len(progress.earlier.skills),
    }
    counts |= {name: int(count) for name, count in earlier.items() if count}
    return [(_("Time on puzzles"), time_caption(seconds)), *((name, verbatim(count)) for name, count in counts.items())]


def _weeks(progress: Progress) -> Records:
    words = _("{boards} in {time}")
    return [
        (verbatim(monday), words.filled(boards=boards_caption(week.boards), time=clock_text(week.seconds)))
        for monday, week in sorted(progress.earlier.weeks.items(), reverse=True)
    ]


def _night_runs(progress: Progress) -> Records:
    best = {
        (each.night, each.kind, each.is_timed): each.points
        for each in sorted(progress.night_results.values(), key=lambda each: each.points)
        if each.points and each.kind in KINDS
    }
    names = {True: _("{kind} · Night {number}"), False: _("{kind} · Night {number}, no timer")}
    return [
        (names[is_timed].filled(kind=KINDS[kind].short_title, number=night), points_caption(points))
        for (night, kind, is_timed), points in sorted(best.items(), reverse=True)
    ]


def _rush_runs(progress: Progress) -> Records:
    def name(kind: str, when: str) -> Words:
        return _("{kind} · {name}", kind=KINDS[kind].short_title if kind in KINDS else kind, name=when[:10])

    runs = sorted(
        ((run.points, kind, run.when) for kind, each in progress.rush_runs.items() for run in each), reverse=True
    )
    oldest = sorted(
        ((count, kind, when) for kind, each in progress.earlier.rush.items() for when, count in each.items())
    )
    return [(name(kind, when), points_caption(points)) for points, kind, when in runs] + [
        (name(kind, when), boards_caption(count)) for count, kind, when in reversed(oldest)
    ]


def _best_scores(progress: Progress) -> Records:
    """Only versions 2 and 3 gave a score for every board."""
    best = {win.key: win for win in sorted(progress.wins, key=lambda win: (win.score, win.kind)) if win.score}
    if not best:
        return []
    names = {
        entry.key: mode_of_entry(entry).caption for pack in PACKS for entry in levels_in(pack) if entry.key in best
    }
    lines = [(_("All together"), points_caption(sum(win.score for win in best.values())))]
    for win in sorted(best.values(), key=lambda win: -win.score):
        name = names.get(win.key) or (verbatim(day_of(win.daily)) if win.daily else _("New board"))
        kind = KINDS.get(win.kind)
        lines.append(
            (_("{kind} · {name}", kind=kind.short_title, name=name) if kind else name, points_caption(win.score))
        )
    return lines


def records_of(progress: Progress) -> dict[Words, Records]:
    lists = {
        _("All in all"): _all_in_all,
        _("Week by week"): _weeks,
        _("Night run"): _night_runs,
        _("Rush"): _rush_runs,
        _("Best scores"): _best_scores,
    }
    return {title: lines for title, make in lists.items() if (lines := make(progress))}


def draw_records(frame: Frame, rect: FRect, title: Words, lines: Records) -> None:
    """The card is no higher than its lines need."""
    rect = rect.move_to(h=min(rect.h, (len(lines) + 1) * _LINE + 2 * PAD))
    frame.card(rect)
    inner = inset(rect, PAD * 0.75)
    frame.text(title, cut_top(inner, _LINE, 2).midleft, HEADING, bold=True, width=inner.w)
    for name, figure in lines[: int(inner.h // _LINE)]:
        line = cut_top(inner, _LINE, 0)
        cut_right(line, frame.text(figure, line.midright, bold=True, anchor="midright").w)
        frame.text(name, line.midleft, colour=frame.theme.muted, width=line.w)
