"""What the window and the command line ask for. The PDF library is slow to import, so that waits until then."""

from collections.abc import Callable, Iterator

from game.languages import speaking
from game.workshop.printing.booklet import Booklet
from game.workshop.printing.paper import PrintedPage


def booklet_page(booklet: Booklet, index: int) -> PrintedPage:
    from game.workshop.printing.pages import Pages

    with speaking(booklet.language):
        return Pages(booklet).page(index)


def booklet_pdf(booklet: Booklet, report: Callable[[float], None] = lambda share: None) -> bytes:
    from game.workshop.printing.pages import Pages
    from game.workshop.printing.pdf import pdf_of

    def reported(pages: Pages) -> Iterator[PrintedPage]:
        for index in range(booklet.page_count):
            yield pages.page(index)
            report((index + 1) / booklet.page_count)

    with speaking(booklet.language):
        return pdf_of(reported(Pages(booklet)), booklet.name)
