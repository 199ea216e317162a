import sys
import sysconfig

import pygame
import pytest

from tools import notices as tool

MODULES = ["game.cli", "json.decoder", "pygame.font", "clingo", "reportlab.pdfgen"]


@pytest.fixture
def notices(monkeypatch):
    monkeypatch.setattr(tool, "_LOADER", "pytest")  # PyInstaller is installed only for a build.
    return tool.notices


def test_what_is_bundled_on_each_system_has_its_notice(notices):
    libraries = ["pygame/SDL2_ttf.dll", "libwinpthread-1.dll", "VCRUNTIME140_1.dll", "python311.dll", "libz.1.dylib"]
    text = notices(MODULES, [*libraries, "pygame_ce.libs/libSDL2_image-2-d6906c81.0.so.0.800.12", "libbz2.so.1.0"])
    for part in ("PYTHON SOFTWARE FOUNDATION", "===== clingo", "===== reportlab", "mingw-w64", "Fredoka", "Lucide"):
        assert part in text


def test_the_credits_the_offer_of_source_and_what_a_python_may_have_linked_in_are_printed(notices):
    text = notices(["numpy.linalg", "PIL.Image"], [])
    credits = ("based in part on the work of the Independent JPEG Group", "on the work of the FreeType Team")
    offer = (f"pygame-ce/tree/{pygame.version.ver}\n", "For three years")
    sections = ("openssl", "libedit", "ncurses", "mpdecimal", "libuuid", "numpy", "pillow", "The digit model")
    for part in (*credits, *offer, *(f"===== {name}" for name in sections)):
        assert part in text


@pytest.mark.parametrize(
    ("modules", "libraries", "named"),
    [([], ["libcrypto-3-x64.dll"], "libcrypto"), ([], ["libzstd.so.1"], "libzstd"), (["stray.part"], [], "stray")],
)
def test_a_part_without_a_notice_stops_the_build(notices, modules, libraries, named):
    with pytest.raises(SystemExit, match=named):
        notices(modules, libraries)


def test_a_python_without_its_licence_stops_the_build(notices, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "base_prefix", str(tmp_path))
    monkeypatch.setattr(sysconfig, "get_path", lambda name: str(tmp_path))
    with pytest.raises(SystemExit, match="Python would be bundled without a notice"):
        notices([], [])
