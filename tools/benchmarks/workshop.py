"""The editor's verdict, and a large collection."""

import time
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from statistics import median

import pygame

from game.content.packs import levels
from game.formats.record import record_line
from game.rules.kinds import KINDS

from game.ui.commands import Command
from game.ui.shell.app import App
from game.workshop.scenes.editor import EditorScene
from tools.benchmarks.figures import FRAME, Row, ms, percentile, timed
from tools.benchmarks.window import running_app
from tools.published import Published

_DRAFTS_A_KIND = 3
_COLLECTION = 2000


def _frame(app: App, *events: pygame.Event) -> float:
    seconds = timed(partial(app.step, list(events), FRAME))
    time.sleep(max(0, FRAME - seconds))
    return seconds


def _right_click(point: tuple[int, int]) -> list[pygame.Event]:
    kinds = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
    return [pygame.Event(kind, pos=point, button=pygame.BUTTON_RIGHT) for kind in kinds]


def verdict(_: list[Published]) -> Iterator[Row]:
    """Levels of 10x10 lose their numbers one by one, each as soon as the last verdict shows."""
    waits = []
    edits = []
    with running_app() as app:
        for kind in KINDS:
            drafts = [entry.puzzle for entry in levels(kind) if entry.puzzle.rows == entry.puzzle.cols == 10]
            for puzzle in drafts[-_DRAFTS_A_KIND:]:
                app.go(routes.EditCopy(puzzle))
                _frame(app)
                editor = app.scenes.top
                assert isinstance(editor, EditorScene)
                for cell in dict(puzzle.numbers):
                    point = editor.input.viewport.rect(cell).center
                    start = time.perf_counter()
                    edits.append(_frame(app, *_right_click(point)))
                    while editor.checker.verdict is None:
                        _frame(app)
                    waits.append(time.perf_counter() - start)
                app.go(routes.Back())
    yield Row(
        f"The editor's verdict on a 10x10 draft, over {len(waits)} edits",
        f"median {ms(median(waits))}, 95th percentile {ms(percentile(waits, 0.95))}; "
        f"the edit's own frame {ms(median(edits))}",
        "", "500 ms", median(waits) <= 0.5,
    )  # fmt: skip


def collection(_: list[Published]) -> Iterator[Row]:
    known = [entry.puzzle for kind in KINDS for entry in levels(kind) if len(entry.puzzle.numbers) > 1]
    puzzles = [*known, *(replace(each, numbers=each.numbers[1:]) for each in known)][:_COLLECTION]
    text = "\n".join(record_line(replace(each, title=f"No. {at}")) for at, each in enumerate(puzzles))
    with running_app() as app:

        def seconds_until_read(*events: pygame.Event) -> float:
            start = time.perf_counter()
            _frame(app, *events)
            while app.store.io_tasks.is_busy and not app.controls.find((Command.SEARCH, None)):
                _frame(app)
            return time.perf_counter() - start

        arriving = seconds_until_read(pygame.Event(pygame.DROPTEXT, text=text))
        app.go(routes.Back())
        app.store.flush()
        app.go(routes.MyPuzzles())
        opening = seconds_until_read()
        _frame(app, pygame.Event(pygame.KEYDOWN, key=pygame.K_f, mod=pygame.KMOD_CTRL))
        typing = [_frame(app, pygame.Event(pygame.TEXTINPUT, text=sign)) for sign in "no. 199"]
    yield Row(
        f"My puzzles with {len(puzzles):,} of them",
        f"pasted in {arriving:.1f} s, opened in {ms(opening)}; a letter of a search: median {ms(median(typing))}",
        f"a frame: {ms(FRAME)}", "opens in 1 s; 3 frames", opening <= 1 and median(typing) <= 3 * FRAME,
    )  # fmt: skip
