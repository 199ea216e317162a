"""The cards that cover a board once it is over: the choice of three, or how the night ended."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.night.bosses import BOSSES
from game.night.choices import Gift, Offer, boss_at, offers, reach_gained
from game.night.nights import NIGHTS, boards_solved, goals_of, hardships_of, is_night_won, sizes_of
from game.night.residents import Link, role_of, trick_of
from game.night.run import NightRun
from game.progression.progress import Progress
from game.ui.captions import points_caption, share_caption
from game.ui.commands import Command
from game.ui.graphics.layout import centred, cut_bottom, cut_left, cut_top, inset, table
from game.ui.graphics.theme import BODY, GAP, HEADING, PAD, TITLE
from game.ui.scenes.night.crew import draw_reach
from game.ui.town.night import draw_art, resident_at
from game.ui.town.residents import Pose, draw_figure
from game.ui.widgets.buttons import Style, button, face
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.words import Words, _, verbatim

_NEWS = {Gift.RESIDENT: _("Joins the crew"), Gift.REACH: _("Goes further")}


def _offer_words(run: NightRun, offer: Offer) -> tuple[Words, list[Words]]:
    if offer.gift is Gift.HEART:
        return _("One more heart"), [_("The run lasts for as long as you have one")]
    name = resident_at(run.kind, offer.house).name
    role = role_of(run.kind, offer.house)
    if offer.gift is Gift.REACH:
        words = _("Up to {count} pieces after each of yours", count=_reach_of(run, offer) + reach_gained(run))
        return name, [words]
    return name, [
        trick_of(role),
        role.quirk if isinstance(role, Link) else _("Click, once a board"),
    ]


def _reach_of(run: NightRun, offer: Offer) -> int:
    return sum(seat.reach for seat in run.crew if seat.house == offer.house)


def _draw_offer(frame: Frame, rect: FRect, run: NightRun, offer: Offer, take: Callable[[Offer], None]) -> None:
    theme = frame.theme
    title, lines = _offer_words(run, offer)
    face(frame, Control(Command.TAKE_GIFT, rect, partial(take, offer), offer, title), Style.CARD)
    inner = inset(rect, GAP * 1.25)
    stage = cut_top(inner, min(160, inner.h * 0.5))
    frame.box(stage, theme.dusk, 10)
    if offer.gift is Gift.HEART:
        draw_art(frame, "heart", stage.center, stage.h * 0.7, "whole")
    else:
        pips = cut_bottom(stage, 26, 0)
        pose = Pose.STRIDING if offer.gift is Gift.REACH else Pose.WAVING
        draw_figure(frame, resident_at(run.kind, offer.house).figure, stage.midbottom, stage.h - GAP, pose)
        if isinstance(role_of(run.kind, offer.house), Link):
            draw_reach(frame, pips.center, _reach_of(run, offer) + reach_gained(run), pips.w - PAD, reach_gained(run))
    if news := _NEWS.get(offer.gift):
        frame.text(news, cut_top(inner, 18, 0).center, BODY, theme.good, bold=True, anchor="center", width=inner.w)
    frame.text(title, cut_top(inner, 28).center, HEADING, theme.accent, bold=True, anchor="center", width=inner.w)
    for line, ink in zip(lines, (theme.text, theme.muted)):
        cut_top(inner, frame.paragraph(line, inner.move_to(h=inner.h * 0.6), BODY, ink, centred=True), 4)


def draw_choice(frame: Frame, area: FRect, run: NightRun, take: Callable[[Offer], None]) -> None:
    theme = frame.theme
    space = centred(area, 760, 460)
    frame.outlined_text(_("Choose one"), cut_top(space, 50).center, 40, theme.gold)
    foot = cut_bottom(space, 64)
    if boss := boss_at(run, run.place + 1):
        words = _("Next: {name}", name=BOSSES[boss].name)
        plate = centred(foot, 440, foot.h)
        frame.box(plate, theme.night, 16)
        draw_art(frame, boss, cut_left(plate, 84).center, 60, "idle")
        frame.text(words, plate.move(0, -12).midleft, HEADING + 2, theme.on_sky, bold=True, width=plate.w - GAP)
        frame.text(BOSSES[boss].threat, plate.move(0, 13).midleft, BODY, theme.faint_on_sky, width=plate.w - GAP)
    offered = offers(run)
    for offer, rect in zip(offered, table(centred(space, space.w * len(offered) / 3, space.h), len(offered), gap=PAD)):
        _draw_offer(frame, rect, run, offer, take)


def draw_ending(frame: Frame, area: FRect, run: NightRun, progress: Progress, start: Callable[[int], None]) -> None:
    """`start` begins a run of the night that it is given."""
    theme = frame.theme
    card = centred(area, 480, 420).move(0, 44)
    pose = Pose.WAVING if is_night_won(run) else Pose.ASLEEP
    for seat, place in zip(run.crew, table(centred(card, 100 * len(run.crew), card.h), len(run.crew))):
        draw_figure(frame, resident_at(run.kind, seat.house).figure, place.move(0, 4).midtop, 110, pose)
    frame.card(card)
    inner = inset(card, PAD * 1.25)
    title = _("Morning! The night is yours.") if is_night_won(run) else _("Out of hearts")
    frame.text(title, cut_top(inner, 40).center, TITLE, bold=True, anchor="center", width=inner.w)
    frame.text(points_caption(run.points), cut_top(inner, 52, 0).center, 48, theme.accent, bold=True, anchor="center")
    best = progress.best_night(run.kind, run.night, run.is_timed)
    record = _("New record!") if 0 < run.points == best else _("Your record: {points}", points=points_caption(best))
    frame.text(record, cut_top(inner, 24).center, BODY + 1, theme.muted, anchor="center", width=inner.w)
    for (goal, is_met), rect in zip(goals_of(run).items(), table(cut_top(inner, 62), 3)):
        frame.star(cut_top(rect, 42, 0).center, 40, is_met)
        frame.text(goal, rect.center, BODY - 1, theme.text if is_met else theme.muted, anchor="center", width=rect.w)
    figures = {
        _("Boards"): share_caption(boards_solved(run), len(sizes_of(run.kind, run.night))),
        _("Best chain"): verbatim(run.best_chain),
    }
    for (name, figure), rect in zip(figures.items(), table(cut_top(inner, 60), 2)):
        frame.box(rect, theme.background)
        frame.text(figure, rect.move(0, -9).center, TITLE - 4, bold=True, anchor="center")
        frame.text(name, rect.move(0, 16).center, BODY - 1, theme.muted, anchor="center")
    row = cut_bottom(inner, 52)
    goes_on = is_night_won(run) and run.night < len(NIGHTS)
    places = table(row, 1 + goes_on)
    button(frame, Control(Command.AGAIN, places[0], partial(start, run.night)), Style.PLAIN if goes_on else Style.GOLD)
    if goes_on:
        label = _("Night {number}", number=run.night + 1)
        button(frame, Control(Command.START, places[1], partial(start, run.night + 1), label=label), Style.GOLD)
        words = _("Next: {name}", name=hardships_of(run.night + 1)[-1].value)
        stays = _("You start afresh, but {name} comes along.", name=resident_at(run.kind, run.crew[-1].house).name)
        for line, rect in zip((words, stays)[: len(run.crew)], table(inner, 1, 2, 0)):
            frame.text(line, rect.center, BODY, anchor="center", width=inner.w)
