"""Simulated players take the boards that the game picks for them."""

import pytest

from game.content.chapters import chapters
from game.content.curriculum import curriculum, stages
from game.content.packs import levels
from game.progression.knowledge import known_techniques
from game.rules.kinds import KINDS
from tests.learners import Learner, first_stages, knowledge

each_kind = pytest.mark.parametrize("kind", KINDS)
each_player = pytest.mark.parametrize("knows", ["first chapter", "half the Journey", "everything"])


def level_of(kind, techniques):
    """A player's level begins with the hardest quarter of the boards that they can solve."""
    solvable = [entry for entry in levels(kind) if entry.needs <= techniques and not entry.is_exact]
    return sorted(entry.grade.difficulty for entry in solvable)[3 * len(solvable) // 4]


@each_kind
@each_player
def test_a_player_gets_boards_of_their_level_within_ten(kind, knows):
    learner = Learner(kind, knowledge(kind)[knows])
    picks = learner.play_picks(10)
    assert max(entry.grade.difficulty for entry in picks[-3:]) >= level_of(kind, learner.knows)


@each_kind
@each_player
def test_no_board_needs_two_unknown_techniques(kind, knows):
    learner = Learner(kind, knowledge(kind)[knows])
    assert max(len(entry.needs - learner.knows) for entry in learner.play_picks(60)) <= 1
    assert known_techniques(kind, learner.progress) <= learner.knows


@each_kind
def test_a_player_who_learns_each_new_technique_is_followed(kind):
    learner = Learner(kind, first_stages(kind, 1))
    stuck = max(entry.grade.difficulty for entry in learner.play_picks(15))
    for _ in range(45):
        (entry,) = learner.play_picks(1)
        assert len(entry.needs - learner.knows) <= 1
        learner.knows |= entry.needs
    assert learner.progress.rating(kind).level >= level_of(kind, set(curriculum(kind))) > stuck
    assert {stage[0] for stage in stages(kind)[1 : len(chapters(kind)) // 2]} <= learner.knows
