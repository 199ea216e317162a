"""Measures the game's speed and memory, each beside its reference, and prints a Markdown table."""

import os
from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from pathlib import Path

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Start-up is measured with compiled modules.


def main() -> None:
    # Imported here, as the game's workers import this file again and must stay as small as the real ones.
    from tools.benchmarks import executable, generating, night, photos, reasoning, solving, waits, window
    from tools.benchmarks.figures import Row
    from tools.published import Published, published

    parts: dict[str, Callable[[list[Published]], Iterator[Row]]] = {
        "launch": waits.launch,
        "linux": executable.linux,
        "windows": executable.windows,
        "frames": window.frames,
        "night": night.runs,
        "idle": window.idle,
        "memory": window.memory,
        "hints": reasoning.hints,
        "review": reasoning.reviews,
        "generating": generating.generating,
        "shakashaka": solving.shakashaka,
        "photo": photos.pictures,
    }
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="a folder of .jsonl files of published puzzles")
    parser.add_argument("--only", nargs="+", choices=parts, default=list(parts))
    options = parser.parse_args()
    puzzles = published(options.corpus)
    print("| what | measured | reference | target | met |\n|---|---|---|---|---|")
    for name in options.only:
        for row in parts[name](puzzles):
            print(row.as_markdown(), flush=True)


if __name__ == "__main__":
    main()
