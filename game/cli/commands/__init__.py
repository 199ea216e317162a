"""The commands, a module each. They call the same code as the window."""

from argparse import ArgumentParser, Namespace
from typing import Protocol

from game.cli.commands import (
    backup,
    booklet,
    check,
    convert,
    explain,
    generate,
    hint,
    levels,
    progress,
    render,
    restore,
    review,
    solve,
)


class CommandModule(Protocol):
    SUMMARY: str

    def add_arguments(self, parser: ArgumentParser) -> None: ...

    def run(self, options: Namespace) -> int | None:
        """The result is the exit status, and None stands for 0."""


COMMANDS: dict[str, CommandModule] = {
    "levels": levels,
    "solve": solve,
    "check": check,
    "hint": hint,
    "explain": explain,
    "review": review,
    "generate": generate,
    "convert": convert,
    "render": render,
    "print": booklet,
    "progress": progress,
    "backup": backup,
    "restore": restore,
}
