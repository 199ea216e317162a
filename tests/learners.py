"""Simulated players, who are quick with the techniques that they know and need hints for any other."""

from game.content.chapters import chapters
from game.content.curriculum import curriculum, stages
from game.modes.registry import mode_of_entry
from game.progression.par import par_seconds
from game.progression.picker import fitting_level
from game.progression.progress import Progress, Result


def first_stages(kind, count):
    return frozenset(technique for stage in stages(kind)[:count] for technique in stage)


def knowledge(kind):
    return {
        "first chapter": first_stages(kind, 1),
        "half the Journey": first_stages(kind, max(1, len(chapters(kind)) // 2)),
        "everything": set(curriculum(kind)),
    }


class Learner:
    def __init__(self, kind, knows):
        self.kind = kind
        self.knows = set(knows)
        self.progress = Progress()

    def play(self, entry):
        par = par_seconds(entry.puzzle, entry.grade.difficulty)
        can = entry.needs <= self.knows
        result = Result(entry.key, self.kind, 3 if can else 1, par * (0.5 if can else 1.5), par=par, is_unaided=can)
        self.progress.current = entry.key
        mode_of_entry(entry).note_win(self.progress, result)
        return entry

    def play_picks(self, count):
        return [self.play(fitting_level(self.kind, self.progress)) for _ in range(count)]
