"""Where the player stands in the Journey: what is lit, what is open, and what comes next."""

from collections.abc import Iterable
from typing import NamedTuple

from game.content.chapters import BASE_KIND, Chapter, chapters
from game.content.packs import Entry
from game.progression.progress import Progress
from game.progression.wins import Win
from game.rules.kinds import KINDS


class Standing(NamedTuple):
    levels: int
    solved: int
    stars: int


def standing(entries: Iterable[Entry], progress: Progress) -> Standing:
    stars = [progress.stars.get(entry.key, 0) for entry in entries]
    return Standing(len(stars), len(stars) - stars.count(0), sum(stars))


def is_solved(entry: Entry, progress: Progress) -> bool:
    return bool(progress.stars.get(entry.key))


def lighting_win(chapter: Chapter, progress: Progress) -> Win | None:
    """A house that was lit in an earlier version, by another boss, stays lit."""
    first = progress.wins.first
    if is_solved(chapter.old_boss, progress) and not first[chapter.old_boss.key].when:
        return first[chapter.old_boss.key]
    return first[chapter.boards[-1].key] if is_solved(chapter.boards[-1], progress) else None


def is_lit(chapter: Chapter, progress: Progress) -> bool:
    return lighting_win(chapter, progress) is not None


def windows_of(chapter: Chapter, progress: Progress) -> list[Entry]:
    """Where a small board is unsolved, one that the player solved in an earlier version stands in for it."""
    first = progress.wins.first
    earlier = (entry for entry in chapter.practice if is_solved(entry, progress) and not first[entry.key].when)
    return [
        entry if entry in chapter.pictures or is_solved(entry, progress) else next(earlier, entry)
        for entry in chapter.boards
    ]


def next_practice(chapter: Chapter, progress: Progress) -> Entry | None:
    return next((entry for entry in chapter.practice if not is_solved(entry, progress)), None)


def is_begun(chapter: Chapter, progress: Progress) -> bool:
    return any(is_solved(entry, progress) for entry in (*chapter.plain_boards, *chapter.pictures))


def is_open(chapter: Chapter, progress: Progress) -> bool:
    """A board can be opened by its number too, and then its chapter stays open."""
    return (
        chapter.place == 1 or is_lit(chapters(chapter.kind)[chapter.place - 2], progress) or is_begun(chapter, progress)
    )


def open_districts(progress: Progress) -> list[str]:
    """A variant builds on Heyawake's first chapters, so it waits for those, unless the player has begun it."""

    def is_ready_for(first: Chapter) -> bool:
        return is_begun(first, progress) or all(is_lit(each, progress) for each in chapters(BASE_KIND)[: first.needs])

    return [chapter.kind for chapter in chapters() if chapter.place == 1 and is_ready_for(chapter)]


def is_boss_open(chapter: Chapter, progress: Progress) -> bool:
    return is_lit(chapter, progress) or all(is_solved(entry, progress) for entry in windows_of(chapter, progress)[:-1])


def next_in(chapter: Chapter, progress: Progress, after: Entry | None = None) -> Entry:
    """Finds the first unsolved board from there on, going round. The boss comes last."""
    *others, boss = windows_of(chapter, progress)
    at = others.index(after) + 1 if after in others else 0
    return next((entry for entry in others[at:] + others[:at] if not is_solved(entry, progress)), boss)


def chapter_to_play(kind: str, progress: Progress) -> Chapter:
    """Finds the first dark house, else the first with a dark window, else the last."""
    street = chapters(kind)
    dark = (each for each in street if not is_lit(each, progress))
    dim = (each for each in street if not all(is_solved(entry, progress) for entry in windows_of(each, progress)))
    return next(dark, None) or next(dim, street[-1])


def dawn_over(kind: str, progress: Progress) -> float:
    """Returns the share of the district's houses that are lit."""
    street = chapters(kind)
    return len([chapter for chapter in street if is_lit(chapter, progress)]) / max(1, len(street))


def is_town_awake(progress: Progress) -> bool:
    return all(is_lit(chapter, progress) for chapter in chapters())


def next_chapter(progress: Progress) -> Chapter:
    """The Journey stays in the district in which a house was lit last, so merely trying another kind moves nothing."""

    def claim(kind: str) -> tuple[bool, str, float, int]:
        street = chapters(kind)
        lit_at = [win.when for each in street if (win := lighting_win(each, progress))]
        solved = standing(windows_of(street[0], progress), progress).solved
        return len(lit_at) < len(street), max(lit_at, default=""), len(lit_at), solved

    return chapter_to_play(max((kind for kind in KINDS if chapters(kind)), key=claim), progress)
