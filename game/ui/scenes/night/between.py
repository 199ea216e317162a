"""The cards that cover a board once it is over: the choice of three, or how the night ended."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.night.bosses import BOSSES
from game.night.choices import Gift, Offer, boss_at, offers, reach_gained
from game.night.nights import (
    NIGHTS,
    boards_solved,
    comes_to_the_last_board,
    goals_of,
    is_night_won,
    sizes_of,
)
from game.night.residents import places_pieces, role_of, small_print_of, trick_of
from game.night.run import NightRun
from game.progression.progress import Progress
from game.ui.captions import points_caption, share_caption
from game.ui.commands import Command
from game.ui.graphics.layout import centred, cut_bottom, cut_left, cut_right, cut_top, inset, table
from game.ui.graphics.theme import BODY, GAP, HEADING, PAD, TITLE, Colour
from game.ui.scenes.night.crew import draw_diamonds
from game.ui.scenes.night.stage import draw_stage
from game.ui.town.night import draw_art, resident_at
from game.ui.town.residents import Pose, draw_figure
from game.ui.widgets.buttons import Style, button, face
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.words import Words, _, verbatim

_NEWS = {
    Gift.RESIDENT: _("Joins the crew"),
    Gift.REACH: _("Goes further"),
    Gift.HEART: _("Play safe"),
    Gift.CHARM: _("For the rest of the night"),
    Gift.DARE: _("Costs a heart"),
    Gift.MARCH: _("Costs a heart"),
}


def _offer_words(run: NightRun, offer: Offer) -> tuple[Words, list[Words]]:
    further = _("{count} more pieces without a rest", count=reach_gained(run.night))
    match offer.gift:
        case Gift.HEART:
            return _("One more heart"), [_("The run lasts for as long as you have one")]
        case Gift.CHARM:
            return _("{name}'s charm", name=BOSSES[offer.charm].name), [BOSSES[offer.charm].charm.value]
        case Gift.DARE:
            return _("A dare"), [_("Every shape pays double, for the rest of the night")]
        case Gift.MARCH:
            return _("Everyone goes further"), [further]
        case Gift.REACH:
            return resident_at(run.kind, offer.house).name, [further]
    role = role_of(run.kind, offer.house)
    return resident_at(run.kind, offer.house).name, [trick_of(role), small_print_of(role)]


def _draw_gift(frame: Frame, stage: FRect, run: NightRun, offer: Offer) -> None:
    frame.box(stage, frame.theme.dusk, 10)
    if offer.gift is Gift.HEART:
        draw_art(frame, "heart", stage.center, stage.h * 0.7, "whole")
    elif offer.gift is Gift.CHARM:
        draw_art(frame, f"{offer.charm}-token", stage.center, stage.h * 0.7)
    elif offer.gift is Gift.DARE:
        frame.outlined_text(verbatim("×2"), stage.center, 96, frame.theme.gold)
    elif offer.gift is Gift.RESIDENT:
        draw_stage(frame, stage, run.kind, offer.house)
    else:
        seats = [seat for seat in run.crew if places_pieces(run.kind, seat.house) and offer.house in (0, seat.house)]
        pips = cut_bottom(stage, 26, 0)
        for seat, place in zip(seats, table(inset(stage, 4), len(seats), gap=0)):
            height = min(place.h, 1.6 * place.w)
            draw_figure(frame, resident_at(run.kind, seat.house).figure, place.midbottom, height, Pose.STRIDING)
        had = seats[0].reach if offer.house else 0
        draw_diamonds(frame, pips, [frame.theme.gold] * had + [frame.theme.good] * reach_gained(run.night))


def _draw_offer(frame: Frame, rect: FRect, run: NightRun, offer: Offer, take: Callable[[Offer], None]) -> None:
    theme = frame.theme
    title, lines = _offer_words(run, offer)
    face(frame, Control(Command.TAKE_GIFT, rect, partial(take, offer), offer, title), Style.CARD)
    inner = inset(rect, GAP * 1.75)
    _draw_gift(frame, cut_top(inner, min(160, inner.h * 0.5)), run, offer)
    news = cut_top(inner, 18, 0)
    ink = theme.hint_text if offer.gift in (Gift.DARE, Gift.MARCH) else theme.good
    frame.text(_NEWS[offer.gift], news.center, BODY, ink, bold=True, anchor="center", width=inner.w)
    frame.text(title, cut_top(inner, 28).center, HEADING, theme.accent, bold=True, anchor="center", width=inner.w)
    for line, ink in zip(lines, (theme.text, theme.muted)):
        cut_top(inner, frame.paragraph(line, inner.move_to(h=inner.h * 0.6), BODY, ink, centred=True), 4)


def _draw_plate(frame: Frame, plate: FRect, picture: str, heading: Words, words: Words, ink: Colour) -> None:
    frame.box(plate, frame.theme.dusk, 16)
    draw_art(frame, picture, cut_left(plate, 76, 0).center, 54, "idle")
    frame.text(heading, plate.move(0, -12).midleft, HEADING, ink, bold=True, width=plate.w - GAP)
    frame.text(words, plate.move(0, 13).midleft, BODY, frame.theme.on_sky, width=plate.w - GAP)


def _draw_charm_won(frame: Frame, plate: FRect, boss: str, heading: Words) -> None:
    _draw_plate(frame, plate, f"{boss}-token", heading, BOSSES[boss].charm.value, frame.theme.gold)


def draw_choice(frame: Frame, area: FRect, run: NightRun, take: Callable[[Offer], None]) -> None:
    theme = frame.theme
    space = centred(area, 780, 460)
    frame.outlined_text(_("Choose one"), cut_top(space, 50).center, 40, theme.gold)
    plate = centred(cut_bottom(space, 64, PAD), 440, 64)
    if run.boss:
        _draw_charm_won(frame, plate, run.boss, _("You won a charm!"))
    elif boss := boss_at(run, run.place + 1):
        _draw_plate(frame, plate, boss, _("Next: {name}", name=BOSSES[boss].name), BOSSES[boss].threat, theme.on_sky)
    if comes_to_the_last_board(run):
        words = _("Your crew comes to the last board tired, and rests as you play.")
        frame.outlined_text(words, (space.centerx, plate.bottom + 20), BODY + 2, theme.on_sky)
    offered = offers(run)
    for offer, rect in zip(offered, table(centred(space, space.w * len(offered) / 3, space.h), len(offered), gap=PAD)):
        _draw_offer(frame, rect, run, offer, take)


def _draw_bosses_beaten(frame: Frame, row: FRect, progress: Progress) -> None:
    found = {boss for result in progress.night_results.values() for boss in result.bosses}
    places = table(centred(cut_right(row, 6 * 42), 6 * 42, 38), len(BOSSES), gap=4)
    frame.text(_("Bosses beaten"), row.midleft, BODY, frame.theme.muted, width=row.w)
    for boss, place in zip(BOSSES, places):
        frame.box(place, frame.theme.dusk if boss in found else frame.theme.background, 8)
        if boss in found:
            draw_art(frame, boss, place.center, place.h - 2, "beaten")
        else:
            frame.text(verbatim("?"), place.center, HEADING, frame.theme.muted, bold=True, anchor="center")


def draw_ending(frame: Frame, area: FRect, run: NightRun, progress: Progress, start: Callable[[int], None]) -> None:
    """`start` begins a run of the night that it is given."""
    theme = frame.theme
    card = centred(area, 480, 450 if is_night_won(run) else 378).move(0, min(44, area.h / 20))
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
    boards = share_caption(boards_solved(run), len(sizes_of(run.kind, run.night)))
    words = _("Boards: {boards} · Best chain: {count}", boards=boards, count=run.best_chain)
    frame.text(words, cut_top(inner, 22).center, BODY + 1, bold=True, anchor="center", width=inner.w)
    if is_night_won(run):
        _draw_charm_won(frame, cut_top(inner, 64), run.boss, _("A charm for your next run"))
    row = cut_bottom(inner, 52)
    _draw_bosses_beaten(frame, inner, progress)
    goes_on = is_night_won(run) and run.night < len(NIGHTS)
    places = table(row, 1 + goes_on)
    button(frame, Control(Command.AGAIN, places[0], partial(start, run.night)), Style.PLAIN if goes_on else Style.GOLD)
    if goes_on:
        label = _("Night {number}", number=run.night + 1)
        button(frame, Control(Command.START, places[1], partial(start, run.night + 1), label=label), Style.GOLD)
