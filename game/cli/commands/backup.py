"""`shakawake backup`"""

from argparse import ArgumentParser, Namespace

from game.cli.out_file import check_suffix, write_out
from game.cli.output import warn
from game.storage.archive import archive_of
from game.storage.folder import Folder
from game.ui.shell.home import player_folder
from game.words import _

SUMMARY = "save all that the player has stored in one ZIP file"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--out", metavar="FILE.zip", required=True)


def run(options: Namespace) -> None:
    check_suffix(options, ".zip", _("The backup is a ZIP file, so its name must end in .zip."))
    write_out(options, archive_of(Folder(player_folder()), warn))
