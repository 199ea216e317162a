"""The modelled players."""

from game.night.nights import is_night_won
from tools.simulate_runs import play


def test_the_same_seed_gives_the_same_run_which_the_expert_wins_and_the_guesser_loses():
    won = play("heyawake", "expert", 1, seed=0)
    assert is_night_won(won) and play("heyawake", "expert", 1, seed=0) == won
    assert play("heyawake", "guesser", 1, seed=0).hearts == 0
