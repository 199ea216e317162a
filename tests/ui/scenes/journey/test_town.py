"""The town wakes: its residents, and what stars add to it."""

from dataclasses import replace

import pygame

from game.content.chapters import chapters
from game.progression.earlier import Earlier
from game.progression.town import ornaments_at
from game.ui.commands import Command
from game.ui.graphics.theme import THEMES
from game.ui.routes import Route
from game.ui.scenes.journey.dawn import DawnScene
from game.ui.town.house import Light, house_picture
from game.ui.town.residents import resident_of


def light(player, *lit):
    player.give_stars(chapter.boards[-1] for chapter in lit)


def test_each_house_looks_its_own_and_has_a_resident_of_its_own(player):
    houses = {pygame.image.tobytes(house_picture(each, Light.LIT, 0.3, THEMES["light"]), "RGBA") for each in chapters()}
    residents = list(map(resident_of, chapters()))
    assert len(houses) == len(chapters()) == 29
    assert [len(set(part)) for part in zip(*residents)] == [29, 29, 29]


def test_a_resident_appears_once_the_house_is_lit_and_moves_and_speaks(player, written):
    chapter = chapters()[0]
    resident = (Command.RESIDENT, chapter.place)
    player.go(Route.TOWN)
    assert not player.can_press(resident)
    light(player, chapter)
    places = set()
    for _ in range(4):
        player.wait(2)
        places.add(player.control(resident).rect.centerx)
    assert len(places) > 1
    player.press(resident)
    assert str(resident_of(chapter).name) in written(player)


def test_a_house_gains_its_ornaments_with_its_stars_and_bought_ones_stay(player):
    chapter = chapters()[1]
    counts = []
    for stars in (1, 2, 3):
        player.give_stars(chapter.boards, stars)
        counts.append(len(ornaments_at(chapter, player.progress)))
    assert counts == [0, 1, 2]
    with_a_bought_one = replace(player.progress, earlier=Earlier(ornaments={"statue": chapter.number}))
    assert ornaments_at(chapter, with_a_bought_one) == ["statue", ornaments_at(chapter, player.progress)[0]]


def test_the_journey_ends_at_dawn(player):
    first, *others = chapters()
    light(player, *others)
    player.go(Route.BOARD, first.boards[-1])
    player.solve()
    player.press("Light the house", "Next")
    assert isinstance(player.scene, DawnScene)
