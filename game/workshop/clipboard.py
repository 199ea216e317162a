"""Takes from the clipboard what pygame cannot: images and copied files. Each function may wait, so a thread runs it."""

import io
import os
import shutil
import subprocess
import sys
from contextlib import suppress

import pygame

from game.words import Words, _

_PATIENCE_SECONDS = 10
_TEXT_TYPES = ("UTF8_STRING", "STRING", "TEXT", "text/plain")
_IMAGE_TYPES = ("image/png", "image/jpeg", "image/")  # The best first.
_XCLIP = ("xclip", "-selection", "clipboard", "-out", "-target")


def _output(*command: str) -> bytes:
    with suppress(OSError, subprocess.SubprocessError):
        return subprocess.run(command, capture_output=True, check=True, timeout=_PATIENCE_SECONDS).stdout
    return b""


def _linux_tool() -> str:
    """Returns the program that this desktop needs, or nothing on another system."""
    if pygame.display.get_driver() not in ("x11", "wayland"):
        return ""
    return "wl-paste" if os.environ.get("WAYLAND_DISPLAY") else "xclip"


def _linux_content(content_type: str | None) -> bytes:
    """None asks for the list of types. On Wayland, xclip sees as much as the desktop passes on to X11."""
    if _linux_tool() == "wl-paste" and shutil.which("wl-paste"):
        return _output("wl-paste", *(("--no-newline", "--type", content_type) if content_type else ["--list-types"]))
    return _output(*_XCLIP, content_type or "TARGETS") if _linux_tool() else b""


def _linux_types() -> list[str]:
    return _linux_content(None).decode(errors="replace").split()


def may_hold_text() -> bool:
    """Asked for text, xclip sends its picture. SDL breaks a large transfer off, which empties the clipboard."""
    types = _linux_types()
    return not types or any(name.startswith(_TEXT_TYPES) for name in types)


def _grabbed() -> bytes | list[str]:
    from PIL import ImageGrab, UnidentifiedImageError

    from game.workshop.photos.decoding import check_size, refusing_bad_images

    with refusing_bad_images(), suppress(UnidentifiedImageError):
        found = ImageGrab.grabclipboard()
        if found is None or isinstance(found, list):
            return found or []
        check_size(found)
        found.save(file := io.BytesIO(), "PNG", compress_level=1)
        return file.getvalue()
    return []


def image_or_files() -> bytes | list[str]:
    """Returns an image file's bytes, or the paths or links of copied files. It is empty if there are neither."""
    if sys.platform == "darwin":  # Finder offers a file's bare name as text, and its icon as an image.
        path = os.fsdecode(_output("osascript", "-e", "POSIX path of (the clipboard as «class furl»)")).rstrip("\n")
        return [path] if os.path.isfile(path) else _grabbed()
    if sys.platform == "win32":
        return _grabbed()
    types = _linux_types()
    links = os.fsdecode(_linux_content("text/uri-list")).split() if "text/uri-list" in types else []
    if files := [link for link in links if link.startswith("file:")]:
        return files
    images = [name for wanted in _IMAGE_TYPES for name in types if name.startswith(wanted)]
    return _linux_content(images[0]) if images else []


def why_empty() -> Words:
    if (tool := _linux_tool()) and not shutil.which(tool):
        words = _("Nothing was pasted. To paste a picture, install {package}; or drop its file here.")
        return words.filled(package="wl-clipboard" if tool == "wl-paste" else tool)
    return _("Nothing was pasted: the clipboard holds no text and no picture.")
