"""Plays an executable as a player would, by its keys, and reads the outcome from its saves."""

import json
import shutil
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random

from pypdf import PdfReader

from game.content.packs import level_numbered
from game.data import TEXT_FONT
from game.formats.puzzlink import write_link
from game.play.game import Game
from game.rules.grid import Cell, Grid
from game.rules.marks import EMPTY, UNDECIDED
from game.rules.puzzle import Puzzle
from game.solve.solver import solve
from game.storage.folder import LOG_FILE, Folder
from game.storage.scan import stored_puzzles
from tools.photos.boards import draw_board
from tools.photos.cameras import encoded, photo
from tools.photos.styles import Style
from tools.trials.screen import close_window, drop_file, require

PATIENCE_SECONDS = 90  # For any one thing to happen.
_KIND = "shakashaka"
_LEVEL = 5
_CORNER_KEYS = {"1": "w", "2": "q", "3": "a", "4": "s"}
_FOLDER = "ゲーム é"


def expect(holds: object, what: str) -> None:
    if not holds:
        raise SystemExit(f"FAILED: {what}")
    print(f"ok: {what}", flush=True)


def _wait_until(holds: Callable[[], object], meanwhile: Callable[[], object] = lambda: None) -> bool:
    """Returns whether the condition came to hold before our patience ran out."""
    give_up = time.monotonic() + PATIENCE_SECONDS
    while not holds():
        if time.monotonic() > give_up:
            return False
        meanwhile()
        time.sleep(1)
    return True


def _arrow_keys(grid: Grid, start: Cell, end: Cell) -> list[str]:
    row, col = grid.place(start)
    end_row, end_col = grid.place(end)
    vertical = "Down" if end_row > row else "Up"
    horizontal = "Right" if end_col > col else "Left"
    return [vertical] * abs(end_row - row) + [horizontal] * abs(end_col - col)


class PlayThrough:
    """The program runs from a folder in `home`, and keeps its `saves` in another. Both are made anew."""

    def __init__(self, built: Path, home: Path, saves: Path, environment: dict[str, str]) -> None:
        require("xdotool", "xclip")
        if not built.exists():
            raise SystemExit(f"There is no {built} to try.")
        self._environment = environment | {"SDL_AUDIODRIVER": "dummy"}
        self._folder = home / _FOLDER
        self._saves = saves
        for folder in (self._folder, self._saves):
            shutil.rmtree(folder, ignore_errors=True)
        self._folder.mkdir()
        self._program = Path(shutil.copy(built, self._folder))
        self._command = [str(self._program)]
        self._puzzle = level_numbered(_KIND, _LEVEL).puzzle

    def run(self) -> None:
        self._run_commands()
        with self._window(f"{_KIND}:{_LEVEL}"):
            expect(self._follow_a_hint(self._puzzle), "the wand's move is made and saved")
        with self._window(f"{_KIND}:{_LEVEL}"):
            self._play_to_the_end()
        with self._window("heyawake:1") as window:
            self._paste_an_address()
            self._paste_a_picture()
            self._drop_a_photo(window)
        listed = [json.loads(line) for line in self._output_of("progress", "--json").splitlines()]
        expect(any(each["key"] == self._puzzle.key and each["stars"] for each in listed), "the win kept its stars")
        self._print()
        expect(not (self._saves / LOG_FILE).exists(), "no error was logged")

    def _start(self, *words: str, stdout: int) -> subprocess.Popen[bytes]:
        return subprocess.Popen(
            [*self._command, *words], env=self._environment, cwd=self._folder,
            stdin=subprocess.DEVNULL, stdout=stdout, stderr=subprocess.STDOUT,
        )  # fmt: skip

    def _output_of(self, *words: str) -> str:
        return self._start(*words, stdout=subprocess.PIPE).communicate(timeout=PATIENCE_SECONDS)[0].decode()

    def _xdotool(self, *words: str) -> str:
        run = subprocess.run(["xdotool", *words], env=self._environment, capture_output=True, text=True)
        return run.stdout.strip()

    def _press(self, *keys: str) -> None:
        self._xdotool("key", "--delay", "60", *keys)

    @contextmanager
    def _window(self, *words: str) -> Iterator[int]:
        def find() -> str:
            # xdotool cannot read the name that SDL sets on X11, and Wine gives the window another class.
            return self._xdotool("search", "--onlyvisible", "--name", "--class", "^Shakawake$")

        game = self._start(*words, stdout=subprocess.DEVNULL)
        try:
            expect(_wait_until(find), f"a window opens for {' '.join(words)}")
            time.sleep(2)
            self._xdotool("windowfocus", "--sync", window := find())
            time.sleep(1)
            yield int(window)
            close_window(self._environment["DISPLAY"], int(window))
            expect(_wait_until(lambda: game.poll() is not None) and game.returncode == 0, "closing it ends the game")
        finally:
            game.terminate()

    def _saved(self, puzzle: Puzzle) -> Game | None:
        games = (each.game for each in stored_puzzles(Folder(self._saves), print))
        return next((game for game in games if game.puzzle.key == puzzle.key), None)

    def _run_commands(self) -> None:
        expect(json.loads(self._output_of("solve", "heyawake:1", "--json"))["solutions"] == 1, "it prints into a pipe")
        expect("===== Python =====" in self._output_of("--notices"), "it shows its notices")

    def _follow_a_hint(self, puzzle: Puzzle) -> bool:
        """Presses H until the wand has put down a piece. One press asks and a later one makes the move."""

        def has_a_piece() -> bool:
            game = self._saved(puzzle)
            return game is not None and any(mark not in (blank, EMPTY) for mark, blank in zip(game.marks, puzzle.blank))

        return _wait_until(has_a_piece, lambda: self._press("h"))

    def _play_to_the_end(self) -> None:
        """Only what the first run left undone is played, so a win shows that its marks came back."""
        game = self._saved(self._puzzle)
        grid = self._puzzle.grid
        assert game
        keys = ["Right"]  # The first arrow only shows the cursor.
        cursor = game.last_cell
        solution = solve(self._puzzle).solution or ""
        for cell, (mark, right_mark) in enumerate(zip(game.marks, solution)):
            if mark == UNDECIDED and right_mark in _CORNER_KEYS:
                keys += [*_arrow_keys(grid, cursor, cell), _CORNER_KEYS[right_mark]]
                cursor = cell
        self._press(*keys)
        is_won = _wait_until(lambda: (played := self._saved(self._puzzle)) and played.is_won)
        expect(is_won, "after a restart, the keys play on to a win")

    @contextmanager
    def _pasting(self, data: bytes, target: str) -> Iterator[None]:
        command = ["xclip", "-quiet", "-selection", "clipboard", "-target", target]
        streams = {"stdin": subprocess.PIPE, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        with subprocess.Popen(command, env=self._environment, **streams) as clipboard:  # type: ignore[call-overload]
            try:
                clipboard.stdin.write(data)
                clipboard.stdin.close()
                time.sleep(3)  # Wine looks at the clipboard every two seconds.
                self._press("ctrl+v")
                yield
            finally:
                clipboard.terminate()

    def _paste_an_address(self) -> None:
        puzzle = level_numbered("heyawake", 9).puzzle
        with self._pasting(write_link(puzzle).encode(), "UTF8_STRING"):
            expect(self._follow_a_hint(puzzle), "a pasted address opens and plays")

    def _play_the_reading(self, puzzle: Puzzle) -> bool:
        """Enter plays it, once it has been read."""
        return _wait_until(lambda: self._saved(puzzle), lambda: self._press("Return", "h"))

    def _paste_a_picture(self) -> None:
        puzzle = level_numbered("heyawake", 70).puzzle
        with self._pasting(encoded(draw_board(puzzle, Style(TEXT_FONT), puzzle.clue_texts)), "image/png"):
            expect(self._play_the_reading(puzzle), "a pasted picture is read and plays")

    def _drop_a_photo(self, window: int) -> None:
        puzzle = level_numbered("shakashaka", 70).puzzle
        style = Style(TEXT_FONT)
        path = self._folder / "写真.jpg"
        path.write_bytes(photo(draw_board(puzzle, style, puzzle.clue_texts), style, Random(1)))
        drop_file(self._environment["DISPLAY"], window, path)
        expect(self._play_the_reading(puzzle), "a dropped photo is read and plays")

    def _print(self) -> None:
        record = self._folder / "問題.json"
        record.write_text(json.dumps({"kind": "shakashaka", "grid": ["2..", "..."], "title": "朝の窓"}))
        booklet = self._folder / "冊子.pdf"
        self._output_of("print", record.name, "heyawake:1", "--answers", "--language=ja", "--out", booklet.name)
        text = "".join(page.extract_text() for page in PdfReader(booklet).pages) if booklet.exists() else ""
        expect("朝の窓" in text and "解答" in text, "it prints a booklet in Japanese")
