"""`shakawake print`"""

from argparse import ArgumentParser, Namespace

from game.cli.options import PUZZLE_HELP
from game.cli.out_file import check_suffix, write_out
from game.cli.output import show_progress, warn
from game.cli.sources import PuzzleList
from game.content.packs import with_level_title
from game.formats.user_text import one_line
from game.words import _
from game.workshop.printing.booklet import PAPERS, PER_PAGE, Booklet
from game.workshop.printing.worker_jobs import booklet_pdf, boxes_warning, rare_signs

SUMMARY = "lay puzzles out in a PDF file"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("puzzles", nargs="+", metavar="PUZZLE", help=PUZZLE_HELP)
    parser.add_argument("--out", metavar="FILE.pdf", required=True)
    parser.add_argument("--title", metavar="TEXT", default="", help="add a cover with this title and the rules")
    parser.add_argument("--per-page", type=int, choices=PER_PAGE, help="(default: as many as stay easy to write in)")
    parser.add_argument("--answers", action="store_true", help="add the solutions, on pages of their own")
    parser.add_argument("--ink-saver", action="store_true", help="print black cells in grey")
    parser.add_argument("--paper", type=str.lower, choices=PAPERS, default="a4", help="(default: a4)")


def run(options: Namespace) -> int:
    check_suffix(options, ".pdf", _("The booklet is a PDF file, so its name must end in .pdf."))
    given = PuzzleList(options.puzzles)
    puzzles = tuple(with_level_title(opened.puzzle) for opened in given)
    if puzzles:
        booklet = Booklet(
            puzzles, one_line(options.title), options.per_page, options.answers, options.ink_saver, options.paper
        )
        if warning := boxes_warning(rare_signs(booklet)):
            warn(warning)
        write_out(options, booklet_pdf(booklet, show_progress))
    return given.exit_status
