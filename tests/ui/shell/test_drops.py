"""What is dragged onto the window or pasted into it."""

import ctypes
import json
import os
import sys

import pygame
import pytest

from game.content.packs import levels
from game.formats.record import read_record, record_line
from game.ui.shell.drops import waiting_events
from tests.boards import triangles
from tests.pastes import TEXTS, paste_named

SMALL = triangles("1../#..")


class SdlDropEvent(ctypes.Structure):
    _fields_ = (
        ("type", ctypes.c_uint32),
        ("time", ctypes.c_uint32),
        ("file", ctypes.c_void_p),
        ("_", ctypes.c_char * 48),
    )


def push_through_sdl(kind, data):
    """pygame cannot post an event whose text is not UTF-8, but SDL does."""
    sdl = ctypes.CDLL(pygame.base.__file__)
    sdl.SDL_strdup.restype = ctypes.c_void_p
    sdl.SDL_PushEvent(ctypes.byref(SdlDropEvent(kind, 0, sdl.SDL_strdup(data))))


def drop(player, files=(), lines=()):
    player.send(pygame.DROPBEGIN)
    for file in files:
        player.send(pygame.DROPFILE, file=str(file))
    for line in lines:
        player.send(pygame.DROPTEXT, text=line)
    player.send(pygame.DROPCOMPLETE)


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere a file's name is always Unicode")
def test_a_file_whose_name_is_not_utf_8_opens_or_gets_a_notice(player, tmp_path):
    name = os.fsencode(tmp_path) + b"/caf\xe9.txt"
    push_through_sdl(pygame.DROPFILE, name)
    pygame.event.post(pygame.Event(pygame.USEREVENT))
    events = waiting_events()
    assert [event.type for event in events[-2:]] == [pygame.DROPFILE, pygame.USEREVENT]
    player.step(events, 0)
    assert "cannot be read" in player.told
    with open(name, "w") as file:
        file.write(record_line(SMALL))
    push_through_sdl(pygame.DROPFILE, name)
    player.step(waiting_events(), 0)
    assert player.game.puzzle == SMALL


def test_text_that_comes_a_line_at_a_time_is_one_puzzle(player):
    drop(player, lines=["pzprv3", "shakashaka", "2", "3", "1 . .", "5 . ."])
    assert (player.game.puzzle, player.told) == (SMALL, "")


def test_a_link_that_sdl_does_not_deliver_says_what_to_do(player):
    drop(player)
    assert "paste it" in player.told


def test_a_link_to_a_file_opens_the_file(player, tmp_path):
    (path := tmp_path / "my puzzle 部屋.json").write_text(record_line(SMALL))
    player.paste(path.as_uri() + "\r\n")
    assert player.game.puzzle == SMALL


def test_several_files_arrive_together(player, tmp_path):
    texts = {"a.txt": "shakashaka/3/2/b.h", "b.txt": "hello", "c.txt": "shakashaka/2/2/j"}
    for name, text in texts.items():
        (tmp_path / name).write_text(text)
    drop(player, files=[tmp_path / name for name in texts])
    assert "2 puzzles have arrived. 1 was refused. 'b.txt': That is no puzzle" in player.told


def test_a_record_without_its_end_costs_no_other(player, tmp_path):
    lines = [record_line(entry.puzzle) for entry in levels("heyawake")[:50]]
    lines[2] = lines[2][:-1]
    (path := tmp_path / "fifty.jsonl").write_text("\n".join(lines))
    drop(player, files=[path])
    assert "49 puzzles have arrived" in player.told
    assert "1 was refused. Line 3 (entry 3): The record is cut off" in player.told


def test_a_list_without_a_good_entry_is_counted_too(player):
    player.paste("\n".join([json.dumps({"kind": "sudoku"})] * 3))
    assert "3 were refused" in player.told


def test_a_guess_in_a_list_is_told(player):
    player.paste(f"shakashaka/3/2/b.h\n{paste_named('penpa-unnamed')['text']}")
    assert "1 is in doubt. Line 2 (entry 2): The Penpa+ puzzle does not state its genre" in player.told


def test_what_people_bring_opens_and_what_must_be_told_is(player):
    for case in TEXTS:
        player.paste("shakashaka/3/2/b.h")
        player.paste(case["text"])
        expected = case["expected"] or []
        if len(expected) == 1:
            assert player.game.puzzle == read_record(expected[0]), case["name"]
        elif expected:
            assert f"{len(expected)} puzzles have arrived" in player.told, case["name"]
        telling = ("refused", "guess", "left out", "house rules", "cut off", "another genre")
        assert not case["told"] or any(words in player.told for words in telling), case["name"]
