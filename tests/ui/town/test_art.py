"""The town's files: each is there, is plain SVG, and shows something."""

import re
from itertools import combinations
from xml.etree import ElementTree

import pygame
import pytest

from game.content.chapters import chapters
from game.progression.town import ORNAMENTS
from game.ui.graphics.theme import THEMES
from game.ui.town import art
from game.ui.town.districts import DISTRICTS
from game.ui.town.guide import Mood
from game.ui.town.house import HOUSE_HEIGHT, HOUSE_WIDTH, Light, house_picture, house_plan
from game.ui.town.residents import Pose, resident_of

FILES = sorted(path.relative_to(art.TOWN_ART).with_suffix("").as_posix() for path in art.TOWN_ART.rglob("*.svg"))


def cover(picture):
    return pygame.mask.from_surface(picture, threshold=0).count() / (picture.width * picture.height)


def looks(name, states):
    return {pygame.image.tobytes(art.picture(name, 60, state), "RGBA") for state in states}


@pytest.mark.parametrize("name", FILES)
def test_a_file_stands_alone_and_is_not_blank(name):
    root = ElementTree.parse(art.TOWN_ART / f"{name}.svg").getroot()
    assert root.tag == "{http://www.w3.org/2000/svg}svg"
    assert root.get("viewBox")
    first_state = re.search(r"\[(\w+)", art.source(name))
    assert cover(art.picture(name, 60, first_state[1] if first_state else "")) > 0.15


@pytest.mark.parametrize("chapter", chapters(), ids=lambda chapter: resident_of(chapter).figure)
def test_a_chapter_has_a_resident_in_each_pose_and_a_house_in_each_light(chapter):
    assert len(looks(f"residents/{resident_of(chapter).figure}", Pose)) == len(Pose)
    locked, dark, lit = (house_picture(chapter, light, 1, THEMES["light"]) for light in Light)
    assert lit.size == (HOUSE_WIDTH, HOUSE_HEIGHT)
    assert cover(lit) > 0.6
    brightness = [sum(pygame.transform.average_color(house)[:3]) for house in (locked, dark, lit)]
    assert brightness[0] < brightness[1] < brightness[2]


def test_each_ornament_and_district_has_its_file():
    assert {f"ornaments/{ornament}" for ornament in ORNAMENTS} <= set(FILES)
    assert {f"skylines/{district.skyline}" for district in DISTRICTS.values()} <= set(FILES)


def test_the_guide_shows_each_mood_and_has_pupils_to_move():
    assert len(looks("guide", Mood)) == len(Mood)
    assert 'id="pupils"' in art.source("guide")


@pytest.mark.parametrize("boards", range(1, max(len(chapter.boards) for chapter in chapters()) + 1))
def test_each_board_has_a_window_to_itself(boards):
    plan = house_plan(boards)
    assert len(plan.windows) == boards
    assert all(plan.walls.contains(window) for window in plan.windows)
    assert not any(one.colliderect(other) for one, other in combinations((*plan.windows, plan.door), 2))


def test_layers_are_switched_in_a_file_as_inkscape_writes_it(tmp_path, monkeypatch):
    monkeypatch.setattr(art, "TOWN_ART", tmp_path)
    (tmp_path / "saved.svg").write_text("""<?xml version="1.0" encoding="UTF-8" standalone="no"?>
        <svg width="4" height="4" viewBox="0 0 4 4" xmlns="http://www.w3.org/2000/svg"
           xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"><g
           inkscape:label="Empty [dark]" /><g
           style="display:none"
           inkscape:label="Red [lit,dark]"><rect width="4" height="4" style="fill:#ff0000" /></g><g
           inkscape:label="Blue [locked]"
           style="display:inline"><rect width="4" height="4" style="fill:#0000ff" /></g></svg>""")
    assert art.picture("saved", 4, Light.LIT).get_at((2, 2)) == (255, 0, 0, 255)
    assert art.picture("saved", 4, Light.LOCKED, swaps={"#0000ff": (1, 2, 3)}).get_at((2, 2)) == (1, 2, 3, 255)
