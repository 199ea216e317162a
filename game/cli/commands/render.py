"""`shakawake render`"""

from argparse import ArgumentParser, Namespace

from game.cli.commands.hint import next_hint
from game.cli.options import add_marks, add_puzzle
from game.cli.out_file import check_suffix, write_out
from game.cli.output import warn
from game.cli.sources import single_puzzle
from game.words import _

SUMMARY = "draw a puzzle into a PNG file"


def add_arguments(parser: ArgumentParser) -> None:
    add_puzzle(parser)
    add_marks(parser)
    parser.add_argument("--hint", action="store_true", help="draw every step of the next hint, with its sentence")
    parser.add_argument("--out", metavar="FILE.png", required=True)


def run(options: Namespace) -> None:
    opened = single_puzzle(options.puzzle, options.marks)
    check_suffix(options, ".png", _("The picture is a PNG file, so its name must end in .png."))
    if opened.remark:
        warn(opened.remark)
    # Only this command loads pygame.
    from game.ui.board.picture import png_of
    from game.ui.board.reasons import hint_png

    if options.hint:
        if hint := next_hint(opened):
            write_out(options, hint_png(opened.puzzle, opened.marks, hint))
            return
        warn(_("The puzzle is solved, so the picture shows no hint."))
    write_out(options, png_of(opened.puzzle, opened.marks))
