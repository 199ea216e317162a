"""Our own puzzles, as people paste them."""

import base64
import json
import re
import zlib
from pathlib import Path

from game.formats.reading import entries_in_text, only


def _cases(name):
    lines = (Path(__file__).parent / "fixtures" / name).read_text(encoding="utf-8").splitlines()
    return list(map(json.loads, lines))


PASTES = _cases("pastes.jsonl")
# `expected` is null where any reading will do, and `told` says that the player must be told something.
TEXTS = _cases("texts.jsonl")


def read(text):
    return only(entries_in_text(text))


def paste_named(words):
    return next(paste for paste in PASTES + TEXTS if words in paste["name"])


def unpacked(name):
    return zlib.decompress(base64.b64decode(re.search(r"&p=([^&\s]*)", paste_named(name)["text"])[1]), -15).decode()


def packed(text):
    packer = zlib.compressobj(wbits=-15)
    return (
        "https://example.org/penpa/#m=solve&p="
        + base64.b64encode(packer.compress(text.encode()) + packer.flush()).decode()
    )
