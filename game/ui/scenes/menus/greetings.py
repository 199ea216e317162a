"""What a resident says on the title: news of the day, or an invitation to something that the player has not tried."""

from collections.abc import Iterator
from datetime import date, timedelta
from typing import NamedTuple

from game.content.chapters import chapters
from game.progression.drills import due_drills
from game.progression.journey import is_begun
from game.progression.knowledge import kinds_on_offer
from game.progression.progress import Progress
from game.progression.rewards import SKINS, stars_of
from game.progression.streak import streak
from game.progression.town import ORNAMENTS, can_buy, gifts_of
from game.rules.kinds import KINDS
from game.settings import Settings
from game.ui import routes
from game.words import Words, _, ngettext

_DAYS_TO_BE_MISSED = 3
_WEEK = 7


class Greeting(NamedTuple):
    words: Words
    route: routes.Route


def _invitations(kind: str, progress: Progress, settings: Settings, today: date) -> Iterator[Greeting]:
    for other in kinds_on_offer(progress):
        if chapters(other) and not is_begun(chapters(other)[0], progress):
            words = _("Over the hill they play {kind}, and they are all asleep. Shall we?", kind=KINDS[other].title)
            yield Greeting(words, routes.Town(other))
            break
    if due_drills(progress.drills, today - timedelta(days=1)):
        yield Greeting(_("I kept the spots that stumped you. Two minutes to beat them?"), routes.Drills(kind))
    gifts = gifts_of(progress)
    if not gifts.balloons:
        yield Greeting(_("I have never seen a balloon. A medal in Rush would send one up!"), routes.RushStart(kind))
    if not gifts.flowers:
        yield Greeting(_("This street needs flowers. Each win in Endless plants one."), routes.Endless(kind))
    if not settings.skin and any(0 < skin.stars <= stars_of(progress) for skin in SKINS):
        yield Greeting(_("Your stars have earned a new look for the board. Try it on?"), routes.Rewards())
    if any(can_buy(ornament, progress) for ornament in ORNAMENTS):
        yield Greeting(_("Not to hint, but you have points enough for a gift."), routes.Town(kind))


def _praise_of_the_daily(progress: Progress, today: date) -> Words:
    lanterns = gifts_of(progress).lanterns
    days_in_a_row = streak(progress.daily_dates(), today)
    days_to_go = -days_in_a_row % _WEEK
    if lanterns == 1:
        return _("Look up: today's lantern is yours! Tomorrow brings a board of another shape.")
    if days_in_a_row and not days_to_go:
        return _("Seven days in a row! Even the moon looks put out by your lanterns.")
    if days_to_go and lanterns % 2 == 0:
        return ngettext(
            "Another lantern! {count} more day in a row makes a full week.",
            "Another lantern! {count} more days in a row make a full week.",
            days_to_go,
        )
    return _("That makes {count} lanterns. I can nearly read by them.", count=lanterns)


def greeting_for(kind: str, progress: Progress, settings: Settings, today: date, is_daily_solved: bool) -> Greeting:
    """The invitations take turns, day by day."""
    last_daily = max(progress.daily_dates(), default=today.isoformat())
    invitations = list(_invitations(kind, progress, settings, today))
    if last_daily <= (today - timedelta(days=_DAYS_TO_BE_MISSED)).isoformat() and not is_daily_solved:
        words = _("There you are! We saved you the dailies that you missed. Each still lights a lantern.")
        return Greeting(words, routes.Dailies())
    if is_daily_solved:
        return Greeting(_praise_of_the_daily(progress, today), routes.Town(kind))
    if invitations:
        return invitations[today.toordinal() % len(invitations)]
    return Greeting(_("Today's puzzle is ready, and so is its lantern."), routes.Dailies())
