"""Starts, saves and resumes the player's run."""

from game.content.chapters import Chapter, chapters
from game.night.choices import begin
from game.night.dealing import Deal, dealt
from game.night.moves import give_up
from game.night.nights import boards_solved, goals_of, is_night_won, is_over
from game.night.residents import BORROWED, FIRST_TO_COME, houses_of
from game.night.run import NightRun
from game.progression.journey import is_lit
from game.progression.progress import NightResult, Progress
from game.storage.night_file import NIGHT_FILE
from game.storage.store import Store
from game.ui.scene import Context


def keep(store: Store, run: NightRun) -> None:
    store.write(NIGHT_FILE, run)
    if is_over(run) and run.seed not in store.progress.night_results:
        result = NightResult(
            when=store.stamp,
            kind=run.kind,
            night=run.night,
            is_timed=run.is_timed,
            is_won=is_night_won(run),
            boards=boards_solved(run),
            points=run.points,
            chain=run.best_chain,
            bosses=[*run.beaten, run.boss] if is_night_won(run) else run.beaten,
            stars=sum(goals_of(run).values()),
        )
        store.update(lambda progress: progress.with_night(run.seed, result))


def unfinished_run(store: Store) -> NightRun | None:
    run = store.read(NIGHT_FILE)
    if run and is_over(run):
        keep(store, run)  # The game may have been killed before its result was saved.
    return run if run and run.seed not in store.progress.night_results else None


def may_come_along(chapter: Chapter, progress: Progress) -> bool:
    return chapter.place <= BORROWED or is_lit(chapter, progress)


def new_run(context: Context, kind: str, night: int, is_timed: bool) -> NightRun:
    """One that is unfinished counts as lost. After a win, its last boss's charm comes along."""
    store = context.store
    if left := unfinished_run(store):
        keep(store, give_up(left))
    last = store.read(NIGHT_FILE)
    roster = [each.place for each in chapters(kind) if may_come_along(each, store.progress)]
    if night > 1 and (dark := sorted(set(houses_of(kind)).difference(roster))):
        roster.append(context.random.choice(dark))  # A sleepwalker, so that a newcomer's nights differ.
    deal = Deal(kind, night, f"{context.random.getrandbits(48):012x}", 0)
    charm = last.boss if last and is_night_won(last) else ""
    first_house, second_house, *_later = (is_lit(each, store.progress) for each in chapters(kind))
    first = 1 if first_house and not second_house else FIRST_TO_COME  # Whoever is awake alone has asked to come.
    run = begin(deal, dealt(deal), last.number + 1 if last else 1, roster, is_timed, charm, first)
    keep(store, run)
    return run
