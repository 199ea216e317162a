"""The town wakes: its residents, what feats and points add to it, and the drama on the way."""

import pygame
import pytest

from game.content.chapters import chapters
from game.content.packs import levels
from game.progression import town
from game.progression.progress import Progress, RushRun

from game.ui.commands import Command
from game.ui.graphics.theme import THEMES
from game.ui.scenes.journey.dawn import DawnScene
from game.ui.town.house import Light, house_picture
from game.ui.town.residents import resident_of


def light(player, *lit):
    player.app.store.progress.stars.update({chapter.boards[-1].key: 1 for chapter in lit})


def picture(player):
    return pygame.image.tobytes(player.screenshot(), "RGB")


def test_each_house_looks_its_own_and_has_a_resident_of_its_own(player):
    houses = {pygame.image.tobytes(house_picture(each, Light.LIT, 0.3, THEMES["light"]), "RGBA") for each in chapters()}
    residents = list(map(resident_of, chapters()))
    assert len(houses) == len(chapters()) == 29
    assert [len(set(part)) for part in zip(*residents)] == [29, 29, 29]


def test_a_resident_appears_once_the_house_is_lit_and_moves_and_speaks(player, written):
    chapter = chapters()[0]
    resident = (Command.RESIDENT, chapter.place)
    player.go(routes.Town())
    assert not player.can_press(resident)
    light(player, chapter)
    places = set()
    for _ in range(4):
        player.wait(2)
        places.add(player.control(resident).rect.centerx)
    assert len(places) > 1
    player.press(resident)
    assert str(resident_of(chapter).name) in written(player)


def test_points_buy_an_ornament_that_stays_and_can_be_moved(player):
    bench, pumpkins = town.ORNAMENTS[:2]
    player.app.store.update(lambda progress: progress.note_rush("heyawake", RushRun("2027", bench.price + 5)))
    player.go(routes.Town())
    player.press("Decorate")
    assert not player.can_press(pumpkins.title)
    player.press(bench.title, "Next house", "Decorate", bench.title)
    player.reopen()
    progress = player.app.store.progress
    assert [town.ornaments_at(each, progress) for each in chapters()[:2]] == [[], [bench.name]]
    assert town.purse_of(progress) == 5


def test_a_third_ornament_at_a_house_loses_none():
    progress = Progress()
    for ornament in town.ORNAMENTS[:3]:
        town.place_ornament(progress, ornament, chapters()[0])
    assert town.ornaments_at(chapters()[0], progress) == [each.name for each in town.ORNAMENTS[1:3]]
    assert len(progress.ornaments) == 3


def test_the_journey_ends_at_dawn(player):
    first, *others = chapters()
    light(player, *others)
    player.go(routes.PackLevel(first.boards[-1]))
    player.solve()
    player.press("Light the house", "Next")
    assert isinstance(player.scene, DawnScene)


@pytest.mark.parametrize("setting", [None, "calm", "reduced_motion"])
def test_a_boss_has_an_entrance_unless_a_setting_stills_it(player, heard, written, setting):
    player.app.store.change_settings(**{setting: True} if setting else {})
    player.go(routes.PackLevel(chapters()[0].boards[-1]))
    player.wait(0.6)
    assert ("entrance" in heard) == (setting is None)
    player.mark(*player.moves_left()[0])
    assert player.game.moves


@pytest.mark.parametrize("is_calm", [False, True])
def test_a_combo_builds_in_sound_unless_it_is_calm(player, heard, is_calm):
    player.app.store.change_settings(calm=is_calm)
    player.go(routes.PackLevel(next(each for each in levels("heyawake") if len(each.puzzle.rooms) > 15)))
    for move in player.moves_left(with_empties=True):
        player.mark(*move)
    build_up = list(dict.fromkeys(name for name in heard if name in ("combo_bass", "combo_drum", "blaze")))
    assert build_up[:1] == ([] if is_calm else ["combo_bass"])
    assert len(build_up) == (0 if is_calm else 3)
