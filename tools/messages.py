"""Gives the `.po` files the game's new messages, drops obsolete ones, and lists what needs a translator."""

import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from string import Formatter

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import PoFileError, read_po, write_po

from game.content.packs import lesson_boards
from game.data import LANGUAGES
from game.rules.kinds import KINDS

_SOURCE = Path(__file__).resolve().parents[1] / "game"
_LESSON_WORDS = ("title", "text", "moral")


def _lesson_messages() -> Iterator[str]:
    return (board.fields[key] for kind in KINDS for board in lesson_boards(kind) for key in _LESSON_WORDS)


def template() -> Catalog:
    """Collects the game's messages, without line numbers, which would change with every edit."""
    catalogue = Catalog(project="Shakawake")
    for name, _line, message, _, context in extract_from_dir(_SOURCE):
        catalogue.add(message, locations=[(f"game/{Path(name).as_posix()}", 0)], context=context)
    for text in _lesson_messages():
        catalogue.add(text, locations=[("levels/lessons.toml", 0)])
    return catalogue


def forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    """Babel gives a message as one string, or as several if it has plural forms. This always gives a list."""
    if text is None:
        return [""]
    return [text] if isinstance(text, str) else list(text)


def _blanks(text: str) -> set[str]:
    return {blank for _, blank, _, _ in Formatter().parse(text) if blank is not None}


def fault_of(message: Message) -> str:
    """Says what is wrong with a translation, or nothing. A form may leave out a blank that an English form does."""
    english = [_blanks(text) for text in forms(message.id)]
    if message.fuzzy or not all(forms(message.string)):
        return "untranslated"
    try:
        used = [_blanks(text) for text in forms(message.string)]
    except ValueError:
        return "a brace is not closed"
    needed = set.intersection(*english)
    allowed = set.union(*english)
    if message.pluralizable:
        allowed.add("count")
    return "" if all(needed <= blanks <= allowed for blanks in used) else "its blanks differ from the English"


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, locale=path.stem, abort_invalid=True)


def updated(old: Catalog, messages: Catalog) -> Catalog:
    """Nothing is guessed from a similar message, as the guess would be a wrong rule or hint."""
    new = Catalog(old.locale)
    for message in (each for each in messages if each.id):
        known = old.get(message.id, message.context)
        fits = known is not None and forms(known.id) == forms(message.id)
        nothing = ("",) * new.num_plurals if message.pluralizable else ""
        entry = new.add(message.id, known.string if known and fits else nothing, context=message.context)
        entry.locations = message.locations
        entry.flags = known.flags & {"fuzzy"} if known else set()
        entry.user_comments = known.user_comments if known else []
    return new


def write(path: Path, catalogue: Catalog) -> None:
    """The header is our own, as Babel's has dates that change and people to be made up."""
    locale = Locale.parse(path.stem)
    fields = {
        "Project-Id-Version": "Shakawake", "Language": path.stem, "X-Language-Name": locale.get_display_name(locale),
        "MIME-Version": "1.0", "Content-Type": "text/plain; charset=utf-8", "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": catalogue.plural_forms,
    }  # fmt: skip
    header = 'msgid ""\nmsgstr ""\n' + "".join(f'"{name}: {value}\\n"\n' for name, value in fields.items())
    body = BytesIO()
    write_po(body, catalogue, width=0, omit_header=True, include_lineno=False)
    path.write_bytes(f"{header}\n".encode() + body.getvalue().rstrip() + b"\n")


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("codes", nargs="*", metavar="CODE", help="such as de or pt_BR; a new one gets its file")
    paths = [LANGUAGES / f"{code}.po" for code in parser.parse_args().codes] or sorted(LANGUAGES.glob("*.po"))
    messages = template()
    faults = 0
    for path in paths:
        try:
            catalogue = updated(read(path) if path.exists() else Catalog(Locale.parse(path.stem)), messages)
        except (UnknownLocaleError, PoFileError, ValueError, OSError) as error:
            parser.exit(2, f"{path.name}: {error}\n")
        write(path, catalogue)
        for message in catalogue:
            if message.id and (fault := fault_of(message)):
                faults += 1
                print(f"{path.name}: {fault}: {forms(message.id)[-1]}")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
