"""Where the player stands in the Journey: what is lit, what is open, and what comes next."""

from game.content.chapters import BASE_KIND, Chapter, chapters
from game.content.packs import Entry
from game.progression.par import par_seconds
from game.progression.progress import MOST_STARS, Progress
from game.rules.kinds import KINDS

_EASY_WINS = 2
_QUICK = 0.75  # As a share of par.


def is_solved(entry: Entry, progress: Progress) -> bool:
    return bool(progress.stars.get(entry.key))


def is_lit(chapter: Chapter, progress: Progress) -> bool:
    return is_solved(chapter.boards[-1], progress)


def is_begun(chapter: Chapter, progress: Progress) -> bool:
    return any(is_solved(entry, progress) for entry in chapter.boards)


def is_open(chapter: Chapter, progress: Progress) -> bool:
    """A board can be opened by its number too, and then its chapter stays open."""
    return (
        chapter.place == 1 or is_lit(chapters(chapter.kind)[chapter.place - 2], progress) or is_begun(chapter, progress)
    )


def missing_groundwork(chapter: Chapter, progress: Progress) -> str | None:
    """Returns the kind whose first chapters this one relies on, unless they are done."""
    return None if all(is_lit(each, progress) for each in chapters(BASE_KIND)[: chapter.needs]) else BASE_KIND


def _is_easy_win(entry: Entry, progress: Progress) -> bool:
    par = par_seconds(entry.puzzle, entry.grade.difficulty)
    return progress.stars.get(entry.key) == MOST_STARS and progress.best_seconds.get(entry.key, 0) <= _QUICK * par


def finds_it_easy(chapter: Chapter, progress: Progress) -> bool:
    """The player finds it easy if some of its boards were won without help and well under par."""
    return len([entry for entry in chapter.boards if _is_easy_win(entry, progress)]) >= _EASY_WINS


def is_boss_open(chapter: Chapter, progress: Progress) -> bool:
    is_earned = all(is_solved(entry, progress) for entry in chapter.boards[:-1])
    return is_earned or is_lit(chapter, progress) or finds_it_easy(chapter, progress)


def next_in(chapter: Chapter, progress: Progress, after: Entry | None = None) -> Entry:
    """Finds the first unsolved board from there on, going round. The boss comes last."""
    *others, boss = chapter.boards
    at = others.index(after) + 1 if after in others else 0
    return next((entry for entry in others[at:] + others[:at] if not is_solved(entry, progress)), boss)


def board_to_play(chapter: Chapter, progress: Progress, after: Entry | None = None) -> Entry:
    """A quick player leaves out every other board, as long as the one that they solved last was easy too."""
    *others, boss = chapter.boards
    solved = [entry for entry in others if is_solved(entry, progress)]
    last = after if after in others else next(reversed(solved), None)
    if not (last and finds_it_easy(chapter, progress) and _is_easy_win(last, progress)) or is_lit(chapter, progress):
        return next_in(chapter, progress, after)
    ahead = [entry for entry in others[others.index(last) + 1 :] if not is_solved(entry, progress)]
    return ahead[1] if len(ahead) > 1 else boss


def chapter_to_play(kind: str, progress: Progress) -> Chapter:
    """Finds the first dark house, else the first with a dark window, else the last."""
    street = chapters(kind)
    dark = (each for each in street if not is_lit(each, progress))
    dim = (each for each in street if not all(is_solved(entry, progress) for entry in each.boards))
    return next(dark, None) or next(dim, street[-1])


def dawn_over(kind: str, progress: Progress) -> float:
    """Returns the share of the district's houses that are lit."""
    street = chapters(kind)
    return len([chapter for chapter in street if is_lit(chapter, progress)]) / max(1, len(street))


def next_chapter(progress: Progress) -> Chapter:
    """The Journey stays in the district that was played last, until that is awake."""
    last = [each.kind for each in chapters() if each.number == progress.last_chapter]
    kinds = [kind for kind in (*last, *KINDS) if chapters(kind)]
    return chapter_to_play(next((kind for kind in kinds if dawn_over(kind, progress) < 1), kinds[0]), progress)
