"""A booklet has the titles and names that the player brought, in any script."""

import json

import pygame
import pytest
from pypdf import PdfReader

from game.cli import main
from game.content.packs import level_numbered
from game.formats.puzzlink import write_link
from game.formats.record import write_record
from game.workshop.printing import fonts
from game.workshop.printing.paper import Text
from game.workshop.scenes.printing import PrintScene

LEVELS = [level_numbered("heyawake", number).puzzle for number in (12, 13)]


def previewed(player):
    player.settle()
    return [shape.text for shape in player.scene.preview.page.shapes if isinstance(shape, Text)]


def test_a_shipped_level_is_printed_under_its_pasted_title(player):
    player.paste(write_record(LEVELS[0]) | {"title": "For Ann"})
    player.press("Menu", "Share", "Print")
    assert "1. For Ann" in previewed(player)


def test_so_is_each_of_a_pasted_list_and_ctrl_a_selects_the_whole_title(player):
    player.paste("\n".join(f"{title} {write_link(puzzle)}" for title, puzzle in zip(("Early", "Late"), LEVELS)))
    player.press("Print 2", "Title")
    player.keys("Ctrl+A")
    player.type("Club")
    assert player.scene.booklet.title == "Club"
    player.keys("Ctrl+A", "Left")
    player.type("A ")
    assert player.scene.booklet.title == "A Club"
    player.keys("Ctrl+A", "Backspace")
    assert {text[3:] for text in previewed(player)} >= {"Early", "Late"}


def print_by(author, path):
    assert main(["print", json.dumps(write_record(LEVELS[0]) | {"author": author}), "--out", str(path)]) == 0
    return PdfReader(path).pages[0]


@pytest.mark.parametrize("author", ["髙橋", "김민준"])
def test_a_rare_sign_is_printed_in_a_font_of_the_system(author, tmp_path, capsys):
    path = fonts.system_font_for(author[0])
    if path is None:
        pytest.skip(f"no TrueType font here has {author[0]}")
    page = print_by(author, tmp_path / "a.pdf")
    name = fonts.embedded(path).face.name.decode()
    assert any(name in font.get_object()["/BaseFont"] for font in page["/Resources"]["/Font"].values())
    assert author in page.extract_text()
    assert not capsys.readouterr().err


def test_a_sign_that_no_font_has_is_announced(player, written, tmp_path, capsys):
    print_by("Ann 🦊", tmp_path / "a.pdf")
    assert "will print as a box" in capsys.readouterr().err
    player.go(PrintScene, (LEVELS[0],))
    player.press("Title")
    player.send(pygame.TEXTINPUT, text="🦊")
    previewed(player)
    assert any("will print as a box" in text for text in written(player))
