"""What the window and the command line ask for. The PDF library is slow to import, so that waits until then."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from game.languages import speaking
from game.words import Words, ngettext
from game.workshop.printing.booklet import Booklet
from game.workshop.printing.paper import PrintedPage


def rare_signs(booklet: Booklet) -> dict[str, Path | None]:
    from game.workshop.printing.fonts import is_own, system_font_for

    credits = booklet.title + "".join(puzzle.title + puzzle.author for puzzle in booklet.puzzles)
    return {sign: system_font_for(sign) for sign in credits if not is_own(sign)}


def boxes_warning(signs: Mapping[str, Path | None]) -> Words | None:
    missing = "".join(sign for sign, font in signs.items() if font is None)
    words = ngettext(
        "No font here has {count} sign of the titles and names, so it will print as a box.",
        "No font here has {count} signs of the titles and names, so they will print as boxes.",
        len(missing),
    )
    return words if missing else None


def booklet_page(booklet: Booklet, index: int) -> PrintedPage:
    from game.workshop.printing.pages import Pages

    with speaking(booklet.language):
        return replace(Pages(booklet).page(index), rare_signs=rare_signs(booklet))


def booklet_pdf(booklet: Booklet, report: Callable[[float], None] = lambda share: None) -> bytes:
    from game.workshop.printing.pages import Pages
    from game.workshop.printing.pdf import pdf_of

    def reported(pages: Pages) -> Iterator[PrintedPage]:
        for index in range(booklet.page_count):
            yield pages.page(index)
            report((index + 1) / booklet.page_count)

    with speaking(booklet.language):
        return pdf_of(reported(Pages(booklet)), booklet.name)
