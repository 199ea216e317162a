"""Which techniques the player knows in each kind."""

from game.content.chapters import BASE_KIND, chapters
from game.content.curriculum import curriculum, stages
from game.progression.progress import Progress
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
