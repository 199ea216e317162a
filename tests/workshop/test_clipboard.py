"""What Ctrl+V takes from a real X11 clipboard, and from those of other desktops as far as they can be imitated."""

import io
import shutil
import subprocess
import sys
from contextlib import ExitStack
from random import Random

import pygame
import pytest
from PIL import Image, ImageGrab

from game.content.packs import levels
from game.formats.puzzlink import write_link
from game.workshop import clipboard
from tests.drawn import drawn, png_of
from tests.player import Player, until
from tools.photos.cameras import encoded
from tools.trials.screen import screen

PUZZLE = levels("heyawake")[60].puzzle
XCLIP = ["xclip", "-selection", "clipboard"]


@pytest.fixture
def on_x11(home, monkeypatch):
    if not (shutil.which("Xvfb") and shutil.which("xclip")):
        pytest.skip("a real clipboard needs Xvfb and xclip")
    with screen() as display:
        monkeypatch.setenv("DISPLAY", display)
        monkeypatch.setenv("SDL_VIDEODRIVER", "x11")
        monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
        pygame.display.quit()
        player = Player(home)
        yield player
        player.close()
        pygame.display.quit()


def held(target):
    return subprocess.run([*XCLIP, "-out", "-target", target], capture_output=True, timeout=30).stdout


@pytest.fixture
def copy(on_x11):
    with ExitStack() as stack:

        def hold(data, target):
            command = [*XCLIP, "-quiet", "-target", target]
            owner = stack.enter_context(subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.DEVNULL))
            stack.callback(owner.terminate)
            owner.stdin.write(data)
            owner.stdin.close()
            until(lambda: target.encode() in held("TARGETS"))

        yield hold


def pasted_reading(player, text=None):
    if text:
        pygame.scrap.put_text(text)
    player.keys("Ctrl+V")
    player.wait_for(lambda: player.can_press("Correct it") or player.told)
    return player.scene.reading.puzzle


def test_a_large_picture_held_by_xclip_is_read_and_stays_on_the_clipboard(on_x11, copy):
    page = Image.frombytes("RGB", (900, 900), Random(1).randbytes(3 * 900**2))
    page.paste(drawn(PUZZLE), (100, 100))
    data = encoded(page)
    assert len(data) > 1_500_000
    copy(data, "image/png")
    assert pasted_reading(on_x11) == PUZZLE
    assert held("image/png") == data


def test_a_jpeg_is_pasted_too(on_x11, copy):
    copy(encoded(drawn(PUZZLE), 90), "image/jpeg")
    assert pasted_reading(on_x11) == PUZZLE


@pytest.mark.parametrize("target", ["UTF8_STRING", "text/uri-list"])
def test_a_copied_file_is_opened_by_its_path_or_its_link(on_x11, copy, tmp_path, target):
    path = tmp_path / "my 問題.png"
    path.write_bytes(png_of(PUZZLE))
    copy((str(path) if target == "UTF8_STRING" else path.as_uri() + "\r\n").encode(), target)
    assert pasted_reading(on_x11) == PUZZLE


def test_an_address_held_by_xclip_opens(on_x11, copy):
    copy(write_link(PUZZLE).encode(), "UTF8_STRING")
    on_x11.keys("Ctrl+V")
    assert on_x11.game.puzzle == PUZZLE


def test_wayland_with_only_xclip_is_told_to_get_wl_clipboard(on_x11, monkeypatch, tmp_path):
    (tmp_path / "xclip").symlink_to(shutil.which("xclip"))
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("WAYLAND_DISPLAY", "wayland-0")
    on_x11.keys("Ctrl+V")
    assert "install wl-clipboard;" in on_x11.told
    assert "xclip" not in on_x11.told


def test_x11_without_xclip_is_told_to_get_it(on_x11, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    on_x11.keys("Ctrl+V")
    assert "install xclip;" in on_x11.told


def offer(monkeypatch, contents):
    """A browser offers several types at once, which xclip cannot."""
    monkeypatch.setattr(clipboard, "_linux_content", lambda name: contents.get(name, "\n".join(contents).encode()))


def test_a_picture_is_not_hidden_by_its_address(player, monkeypatch):
    address = "https://example.org/board.png"
    offer(monkeypatch, {"text/plain": address.encode(), "text/uri-list": address.encode(), "image/png": png_of(PUZZLE)})
    assert pasted_reading(player, address) == PUZZLE


def test_a_puzzle_in_the_text_comes_before_a_picture(player, monkeypatch):
    offer(monkeypatch, {"text/plain": b"", "image/png": png_of(levels("heyawake")[61].puzzle)})
    player.paste(write_link(PUZZLE))
    assert player.game.puzzle == PUZZLE


def test_a_file_copied_in_finder_is_not_hidden_by_its_name_or_its_icon(player, monkeypatch, tmp_path):
    path = tmp_path / "board.png"
    path.write_bytes(png_of(PUZZLE))
    monkeypatch.setattr(clipboard, "_output", lambda *command: f"{path}\n".encode())
    monkeypatch.setattr(ImageGrab, "grabclipboard", lambda: Image.new("RGB", (64, 64)))
    with monkeypatch.context() as on_a_mac:
        on_a_mac.setattr(sys, "platform", "darwin")
        player.paste(path.name)
    player.wait_for(lambda: player.can_press("Correct it"))
    assert player.scene.reading.puzzle == PUZZLE


def test_a_bitmap_of_windows_is_read(player, monkeypatch):
    drawn(PUZZLE).save(file := io.BytesIO(), "DIB")
    monkeypatch.setattr(clipboard, "image_or_files", clipboard._grabbed)
    monkeypatch.setattr(ImageGrab, "grabclipboard", lambda: Image.open(file))
    assert pasted_reading(player, "board") == PUZZLE
