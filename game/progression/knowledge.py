"""Which techniques the player knows in each kind."""

from game.content.chapters import BASE_KIND, chapters
from game.content.curriculum import curriculum, stages
from game.progression.journey import is_lit
from game.progression.progress import Progress
from game.rules.kinds import KINDS
from game.rules.technique_id import TechniqueId

_USES_TO_KNOW = 2


def _shown_in(kind: str, progress: Progress) -> set[str]:
    """A leap can look like a hard technique, so single moves count only if a won board needed that technique."""
    needed = progress.needed.get(kind, ())
    known = {technique for technique in needed if progress.skills.get(technique, 0) >= _USES_TO_KNOW}
    known.update(progress.needed_unaided.get(kind, ()))
    for chapter in chapters(kind):
        if chapter.boards[-1].key in progress.best_seconds:  # Only a player's own work sets a best time.
            known.update(chapter.teaches)
    return known


def shown_techniques(kind: str, progress: Progress) -> frozenset[TechniqueId]:
    """Returns those that the player has used unaided. What a variant shares with Heyawake carries over."""
    shown = _shown_in(kind, progress) | _shown_in(BASE_KIND, progress)
    return frozenset(technique for technique in curriculum(kind) if technique in shown)


def known_techniques(kind: str, progress: Progress) -> frozenset[TechniqueId]:
    """The first chapter's count from the start, as no board can do with less. The kind's lesson teaches them."""
    return shown_techniques(kind, progress).union(stages(kind)[0])


def kinds_on_offer(progress: Progress) -> list[str]:
    """A variant steps forward once Heyawake's groundwork is known, or once the player has found their way to it."""
    heyawake = shown_techniques(BASE_KIND, progress)

    def is_on_offer(kind: str) -> bool:
        groundwork = chapters(BASE_KIND)[: chapters(kind)[0].needs] if chapters(kind) else ()
        is_known = all(chapter.technique in heyawake or is_lit(chapter, progress) for chapter in groundwork)
        return is_known or kind in progress.ratings or kind in progress.lessons_offered

    return list(filter(is_on_offer, KINDS))
