"""What a move, a tick and a choice do to a run."""

from dataclasses import replace
from itertools import count

import pytest

from game.content.chapters import chapters
from game.night import moves
from game.night.bosses import BOSSES
from game.night.chain import who_would_answer
from game.night.choices import Gift, Offer, choose, offers
from game.night.curses import asleep, barred, closed_to_the_crew, cure_of, visible_puzzle
from game.night.dealing import Deal, dealt
from game.night.events import BurntOut, HeartLost, Lifted, Overwhelmed, Played, Scored, Struck
from game.night.nights import NIGHT_KINDS, goals_of, is_night_won, is_over
from game.night.residents import Link, houses_of, role_of
from game.night.run import Seat
from game.night.tricks import trick_played
from game.rules.grid import cells_in, first_cell
from game.rules.judge import finished_areas
from game.rules.kinds import KINDS
from game.rules.marks import EMPTY, TRIANGLES
from game.solve.solver import solve
from tests.nights import easiest_piece, level_for, run_on, wrong_piece

KINDS_AT_NIGHT = pytest.mark.parametrize("kind", NIGHT_KINDS)


def of_sort(sort, events):
    return [event for event in events if isinstance(event, sort)]


def solved(run):
    events = []
    while run.is_in_play:
        run, more = moves.place(run, [easiest_piece(run)])
        events += more
    return run, events


@KINDS_AT_NIGHT
def test_each_board_forgives_one_slip_and_the_last_heart_ends_the_run(kind):
    run = start = run_on(kind)
    hearts = []
    while run.is_in_play:
        run, _events = moves.place(run, [wrong_piece(run)])
        hearts.append(run.hearts)
    assert hearts == [3, 2, 1, 0]
    assert run.marks == start.marks and is_over(run) and not is_night_won(run)
    assert moves.place(run, [easiest_piece(run)]) == (run, [])


def test_a_drag_stops_harmlessly_where_it_would_go_wrong():
    run = run_on(pardons=0, crew=[Seat(5)])
    first, *_others, last = cells_in(run.missing)
    wrong = next(cell for cell in cells_in(run.undecided) if cell not in (first, last) and run.solution[cell] != "1")
    after, _events = moves.place(run, [(first, run.solution[first]), (wrong, "1"), (last, run.solution[last])])
    assert (after.hearts, after.missing) == (run.hearts, run.missing & ~(1 << first))


@KINDS_AT_NIGHT
def test_the_crew_never_reads_the_players_empty_marks(kind):
    run = run_on(kind, 2, 3, crew=[Seat(1, 9), Seat(2, 9), Seat(3, 9)])
    noted, events = moves.note(run, [(cell, EMPTY) for cell in cells_in(run.undecided)])
    assert noted.notes and not events and noted.marks == run.marks
    assert solved(noted)[1] == solved(run)[1]


@KINDS_AT_NIGHT
@pytest.mark.parametrize("reach", [1, 3])
def test_a_resident_places_no_more_than_their_reach(kind, reach):
    runs = [solved(run_on(kind, 2, 5, seed, crew=[Seat(1, reach), Seat(2, reach)]))[0] for seed in "abc"]
    assert reach <= max(run.best_chain for run in runs) <= 2 * reach


def test_a_shape_pays_by_the_chain_that_closed_it_and_by_the_quirks():
    start = run_on("shakashaka", 2, 4, crew=[Seat(3, 9)])
    run, events = solved(start)
    chain, factors = 0, set()
    for event in events:
        if isinstance(event, Played):
            chain = event.chain
        else:
            is_tilted = any(run.solution[cell] in TRIANGLES for cell in cells_in(event.area))
            factors.add((1 + chain) * (1 + is_tilted))
            assert event.points == 10 * event.area.bit_count() * (1 + chain) * (1 + is_tilted)
    assert max(factors) > 2
    paid = [event.area for event in of_sort(Scored, events)]
    assert sorted(paid + finished_areas(run.puzzle, start.marks)) == sorted(finished_areas(run.puzzle, run.solution))


def test_the_candle_burns_at_the_ticks_and_going_out_costs_a_heart():
    run, _events = moves.wait(run_on(), 4.5)
    assert run.light == 90
    run, _events = moves.wait(run, 81)
    assert (run.light, run.hearts) == (5, 3)
    run, events = moves.wait(run, 5)
    assert (run.light, events) == (45, [BurntOut(), HeartLost(2)])
    assert moves.place(run, [easiest_piece(run)])[0].light > 45
    assert moves.wait(run, 10_000)[0].hearts == 0


def test_without_a_timer_time_does_nothing():
    run = run_on(is_timed=False, boss="moth")
    assert moves.wait(run, 1000) == (run, [])


@pytest.mark.parametrize(
    ("changes", "light", "points"),
    [({}, 80, 500), ({"light": 20.0}, 20, 500), ({"night": 4}, 70, 500), ({"is_timed": False}, 90, 475)],
)
def test_the_price_of_the_wand(changes, light, points):
    run, _events = moves.wave_the_wand(run_on(points=500, **changes))
    assert (run.light, run.points) == (light, points)


@KINDS_AT_NIGHT
def test_every_resident_of_the_district_does_something(kind):
    assert len(houses_of(kind)) == len(chapters(kind))
    for house in houses_of(kind):
        if isinstance(role_of(kind, house), Link):
            runs = (run_on(kind, 3, place, crew=[Seat(house, 9)]) for place in range(6))
            assert any(event.house == house for run in runs for event in of_sort(Played, solved(run)[1]))
        else:
            run = run_on(kind, 2, 3, crew=[Seat(2, 1, tired=1), Seat(house)], hearts=1, light=10.0)
            after, _events = moves.use_power(run, run.crew[1])
            assert replace(after, crew=[after.crew[0], run.crew[1]], step=run.step) != run
            assert moves.use_power(after, after.crew[1]) == (after, [])


@KINDS_AT_NIGHT
@pytest.mark.parametrize("boss", BOSSES)
def test_a_boss_warns_then_strikes_and_a_piece_beside_the_curse_lifts_it(kind, boss):
    run = run_on(kind, 2, 5, boss=boss, points=1000, crew=[Seat(2, 1)])
    events = []
    while not run.curses:
        warned = run
        run, events = moves.wait(replace(run, light=90.0), 5)
    (curse,) = run.curses
    assert warned.aims == [curse.cell] and events == [Struck(curse)]
    assert not moves.may_play(run, curse.cell)
    harms = {
        "fog": len(visible_puzzle(run).numbers) < len(run.puzzle.numbers),
        "moth": moves.wait(run, 5)[0].light < run.light - 5,
        "sandman": asleep(run) == {2},
        "spider": closed_to_the_crew(run) != barred(run),
        "frost": barred(run).bit_count() > 1,
        "magpie": run.points == 750,
    }
    assert [name for name, is_done in harms.items() if is_done] == [boss]
    cell = first_cell(cure_of(run, curse.cell) & run.missing & ~barred(run))
    run, events = moves.place(run, [(cell, run.solution[cell])])
    assert not run.curses and Lifted(curse) in events and run.points >= 1300


@KINDS_AT_NIGHT
def test_a_night_is_won_board_by_board_with_a_choice_between(kind):
    run, _events = solved(run_on(kind))
    bosses = []
    while not is_over(run):
        offered = offers(run)
        assert len(set(offered)) == 3
        before = run
        run = choose(run, offered[0], level_for(kind, 1, run.place + 1))
        assert (run.crew, run.charms, run.hearts) != (before.crew, before.charms, before.hearts)
        assert run.puzzle.grid is not before.puzzle.grid
        bosses.append(bool(run.boss))
        run, _events = solved(run)
    assert is_night_won(run) and bosses == [False, True]


def test_the_resident_who_woke_last_is_offered_first():
    for seed in "abcde":
        assert Offer(Gift.RESIDENT, 7) in offers(replace(run_on(), seed=seed, roster=[*range(1, 8)]))


@KINDS_AT_NIGHT
@pytest.mark.parametrize("night", [1, 4, 10])
def test_a_board_is_the_same_each_time_and_needs_only_the_tricks_that_its_night_names(kind, night):
    level = level_for(kind, night, 2)
    assert dealt(Deal(kind, night, "a", 2)) == level != level_for(kind, night, 2, "b")
    assert solve(level.puzzle).solutions == 1
    assert not solved(run_on(kind, night, 2, crew=[Seat(5)]))[0].missing


def test_a_triangle_in_a_corner_is_bounced_off_the_edge():
    runs = (run_on(seed=str(seed), crew=[Seat(2, 1)]) for seed in count())
    run = next(run for run in runs if run.solution[0] == "2")
    _run, events = moves.place(run, [(0, "2")])
    assert [event.changes[0] for event in of_sort(Played, events) if event.chain] == [(1, "1")]


def test_after_the_first_night_a_second_link_comes_along():
    runs = [run_on("heyawake", 2, seed=seed) for seed in "ab"]
    assert all(isinstance(role_of("heyawake", run.crew[1].house), Link) for run in runs)
    assert len(run_on("heyawake", 1).crew) == 1


def test_four_curses_that_are_left_standing_cost_a_heart():
    run, events = run_on("shakashaka", 2, 5, boss="magpie"), []
    while Overwhelmed() not in events:
        before = run
        run, events = moves.wait(replace(run, light=90.0), 5)
    assert (len(before.curses), before.hearts, run.curses, run.hearts) == (3, 3, [], 2)


@pytest.mark.parametrize(
    ("changes", "met"),
    [({}, [True, True, False]), ({"hearts": 2, "points": 10_000}, [True, False, True]), ({"place": 1}, [False] * 3)],
)
def test_the_stars_of_a_night(changes, met):
    last = run_on(place=2)
    assert list(goals_of(replace(last, marks=last.solution, **changes)).values()) == met


def test_a_rally_rests_the_crew_and_sets_it_off_all_over_the_board():
    run = run_on("shakashaka", 2, 5, crew=[Seat(1, 3, tired=3), Seat(2, 3, tired=3), Seat(9)])
    after, _events = moves.use_power(run, run.crew[2])
    assert 6 < after.best_chain <= 12 and min(seat.tired for seat in after.crew) == 0


@pytest.mark.parametrize(("charms", "rest"), [([], 1), (["sandman"], 2)])
def test_the_crew_tires_and_each_piece_of_the_players_rests_it(charms, rest):
    run = run_on("shakashaka", 2, 5, crew=[Seat(2, 4, tired=4)], charms=charms)
    while run.is_in_play:
        tired = run.crew[0].tired
        run, events = moves.place(run, [easiest_piece(run)])
        assert run.crew[0].tired == max(0, tired - rest) + of_sort(Played, events)[-1].chain <= 4


def test_the_crew_is_fresh_on_each_board_but_the_last():
    runs = [run_on("shakashaka", 2, place, crew=[Seat(2, 3, tired=1)]) for place in (3, 4)]
    assert [choose(run, Offer(Gift.HEART), level_for(run.kind)).crew[0].tired for run in runs] == [0, 3]


def test_a_bargain_costs_a_heart_and_is_never_offered_below_three():
    run = run_on("shakashaka", 2, 0, crew=[Seat(2, 1), Seat(3, 2), Seat(5)])
    dared, marched = (choose(run, Offer(gift), level_for(run.kind)) for gift in (Gift.DARE, Gift.MARCH))
    assert (dared.hearts, marched.hearts, [seat.reach for seat in marched.crew]) == (2, 2, [4, 5, 0])
    paid = [sum(each.points for each in of_sort(Scored, solved(replace(dared, dares=n))[1])) for n in (0, dared.dares)]
    assert paid[1] == 2 * paid[0]
    runs = [replace(run, place=place, seed=seed) for place in range(5) for seed in "abc"]
    gifts = {hearts: {each.gift for run in runs for each in offers(replace(run, hearts=hearts))} for hearts in (2, 3)}
    assert gifts[3] - gifts[2] == {Gift.DARE, Gift.MARCH}


def test_a_beaten_boss_leaves_its_charm_and_does_not_come_back():
    for seed in map(str, range(20)):
        run = replace(run_on("heyawake", 7, charms=["fog"]), seed=seed)
        for _board in range(5):
            greedy = max(offers(run), key=lambda offer: bool(offer.charm))
            run = choose(run, greedy, level_for(run.kind))
        assert len({*run.charms, run.boss}) == len(run.charms) + 1 >= 4


@pytest.mark.parametrize("boss", BOSSES)
def test_every_charm_helps(boss):
    def gain(charms, seed):
        crew = [Seat(1, 4), Seat(2, 4), Seat(3, 4)]
        run = run_on("shakashaka", 2, 2, seed, charms=charms, crew=crew, hearts=2, is_timed=False)
        run = choose(run, Offer(Gift.REACH, 2), level_for(run.kind, 2, 5, seed))
        end, _events = solved(run)
        fight = solved(replace(run, boss="magpie"))[1]
        return {
            "fog": -end.own_pieces,
            "moth": end.hearts,
            "sandman": -end.own_pieces,
            "spider": -len(of_sort(Struck, fight)),
            "frost": end.pardons,
            "magpie": end.points,
        }[boss]

    assert sum(gain([boss], seed) for seed in "abc") > sum(gain([], seed) for seed in "abc")


@KINDS_AT_NIGHT
def test_every_link_has_a_trick_to_show(kind):
    links = [house for house in houses_of(kind) if isinstance(role_of(kind, house), Link)]
    assert [[move.house for move in trick_played(kind, house).moves] for house in links] == [[None, at] for at in links]


@KINDS_AT_NIGHT
def test_pointing_foretells_who_answers_and_wrong_pieces_get_answers_too(kind):
    run = run_on(kind, 2, 4, crew=[Seat(1, 3), Seat(2, 3), Seat(3, 3)])
    answers = []
    while run.is_in_play:
        pieces = [(cell, mark) for cell in cells_in(run.undecided) for mark in KINDS[kind].pieces]
        answers += [who_would_answer(run, piece) for piece in pieces[:20] if run.solution[piece[0]] != piece[1]]
        foretold = who_would_answer(run, easiest_piece(run))
        run, events = moves.place(run, [easiest_piece(run)])
        assert {event.house for event in of_sort(Played, events)[1:]} == foretold
    assert any(answers)


def test_a_blow_misses_a_cell_that_was_settled_in_time():
    run = run_on("shakashaka", 2, 5, boss="magpie")
    cell, mark = easiest_piece(run)
    run, _events = moves.place(replace(run, aims=[cell]), [(cell, mark)])
    assert not moves.wait(run, 5)[0].curses
