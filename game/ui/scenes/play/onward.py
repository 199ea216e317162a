"""Where a board leads: to the next one, and at times to a harder one."""

from typing import NamedTuple

from game.content.chapters import Chapter, chapter_of
from game.content.packs import Entry
from game.generate.offers import sizes_for, tiers_for
from game.play.game import Game, Mode
from game.play.puzzle_pool import PuzzleSpec
from game.progression import journey
from game.progression.next_level import step_up_from, unsolved_after
from game.rules.kinds import KINDS
from game.rules.tiers import TIER_NAMES, TIERS
from game.ui import routes
from game.ui.context import Context
from game.ui.panels.captions import size_caption
from game.words import Words, _

_RUN_TO_STEP_UP = 3


class Offer(NamedTuple):
    label: Words
    route: routes.Route


def endless_terms(context: Context, game: Game) -> PuzzleSpec:
    puzzle = game.puzzle
    return PuzzleSpec(puzzle.kind, puzzle.cols, puzzle.rows, game.label).with_theme(context.settings.endless_theme)


def route_to_another(context: Context, game: Game) -> routes.Route:
    if game.mode is Mode.ENDLESS:
        return routes.EndlessPuzzle(endless_terms(context, game), ends_run=not game.is_won)
    return routes.RandomLevel(game.puzzle.kind)


def _on_in(context: Context, chapter: Chapter, entry: Entry, has_lit_it: bool) -> Offer:
    progress = context.store.progress
    boss = chapter.boards[-1]
    following = journey.next_in(chapter, progress, entry)
    if has_lit_it:
        return Offer(_("Light the house"), routes.Town(chapter.kind, chapter))
    if entry == boss and not journey.is_lit(chapter, progress):
        return Offer(_("Try again"), routes.PackLevel(boss))
    if following != boss:
        return Offer(_("Next board"), routes.PackLevel(following))
    if journey.is_lit(chapter, progress):
        return Offer(_("To the town"), routes.Town(chapter.kind))
    return Offer(_("On to the boss"), routes.PackLevel(boss))


def next_offer(context: Context, game: Game, entry: Entry | None, is_first_win: bool) -> Offer:
    if entry and (chapter := chapter_of(entry)):
        return _on_in(context, chapter, entry, is_first_win and entry == chapter.boards[-1])
    if entry:
        return Offer(_("Next level"), routes.PackLevel(unsolved_after(entry, context.store.progress)))
    if game.mode is Mode.DAILY:
        return Offer(_("More dailies"), routes.Dailies())
    return Offer(_("Next puzzle") if game.mode is Mode.ENDLESS else _("Play a level"), route_to_another(context, game))


def _harder_endless(context: Context, game: Game) -> Offer | None:
    """The tier and the size take turns to grow."""
    spec = endless_terms(context, game)
    kind = KINDS[game.puzzle.kind]
    level = TIERS.index(spec.tier)
    tiers = [tier for tier in tiers_for(kind, spec.cols, spec.rows) if TIERS.index(tier) > level]
    sizes = [size for size in sizes_for(kind) if size[0] > spec.cols and spec.tier in tiers_for(kind, *size)]
    if tiers and (not sizes or spec.cols >= 6 + 2 * level):
        label = _("Step up to {next}", next=TIER_NAMES[tiers[0]])
        spec = spec._replace(tier=tiers[0])
    elif sizes:
        label = _("Step up to {next}", next=size_caption(*sizes[0]))
        spec = spec._replace(cols=sizes[0][0], rows=sizes[0][1])
    else:
        return None
    return Offer(label, routes.EndlessPuzzle(spec.with_theme(context.settings.endless_theme)))


def harder_offer(context: Context, game: Game, entry: Entry | None) -> Offer | None:
    progress = context.store.progress
    if entry and (chapter := chapter_of(entry)):
        boss = chapter.boards[-1]
        is_early = journey.next_in(chapter, progress) != boss and not journey.is_lit(chapter, progress)
        if is_early and journey.finds_it_easy(chapter, progress):
            return Offer(_("Too easy? Try the boss"), routes.PackLevel(boss))
    elif entry and (harder := step_up_from(entry, progress)):
        return Offer(_("Step up to {next}", next=TIER_NAMES[harder.tier]), routes.PackLevel(harder))
    elif game.mode is Mode.ENDLESS and progress.endless_run >= _RUN_TO_STEP_UP:
        return _harder_endless(context, game)
    return None
