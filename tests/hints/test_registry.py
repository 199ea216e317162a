"""A technique is one file and one line."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from game.content.packs import example
from game.hints.engine.deduction import Deduction
from game.hints.ladder import board_for, ladder, techniques_given_by
from game.hints.techniques import TECHNIQUES, WHAT_IFS, techniques_of
from game.rules.kinds import KINDS
from game.rules.tiers import HARD
from tests.boards import room_record

ROOT = Path(__file__).resolve().parents[2]
NEW_FILE = """
from dataclasses import dataclass

from game.hints.engine.deduction import Reason, decide
from game.hints.engine.technique import Search, Technique
from game.hints.explaining.wording import Wording, word_step
from game.hints.explaining.figures import CellOutline, Tone
from game.rules import rooms
from game.rules.kinds import Family
from game.rules.marks import SHADED
from game.rules.technique_id import TechniqueId
from game.rules.tiers import STARTER
from game.words import _


@dataclass
class Cupboard(Reason):
    room: int


def cupboards(board):
    for room in board.fresh_rooms(board.layout.numbered):
        if room.number == room.cells.bit_count() == 1 and room.cells & board.undecided:
            yield decide(CUPBOARD.id, Cupboard(room.cells), room.cells, SHADED, 0, room.cells)


@word_step.register
def _word(reason: Cupboard, step, puzzle):
    return Wording(_("A cupboard is full, so {result}."), (CellOutline(reason.room, Tone.EVIDENCE),))


CUPBOARD = Technique(
    id=TechniqueId("cupboard"),
    code="Room_99",
    title=_("Cupboard"),
    lesson=_("A 1 in a room of one cell is shaded."),
    rank=0,
    searches=(Search(cupboards, STARTER, effort=0),),
    family=Family.ROOMS,
    needs=(rooms.room_counts,),
)
"""
NEW_IMPORT = "from game.hints.rooms.cupboards import CUPBOARD\n"
USE_IT = """
import json, os, sys
from pathlib import Path
from game.cli import main
from game.formats.record import read_record
from game.hints.techniques import techniques_of
from game.rules.kinds import KINDS

from game.ui.routes import Route
from tests.player import Player

main(["hint", sys.argv[1], "--json"])
main(["explain", sys.argv[1], "--json"])
print(json.dumps([name for name, kind in KINDS.items() if "cupboard" in techniques_of(kind)]))
player = Player(Path(os.environ["SHAKAWAKE_HOME"]))
player.go(Route.HELP, read_record(json.loads(sys.argv[1])))
player.press("Cupboard")
player.screenshot()
player.close()
"""


def test_a_technique_in_one_new_file_and_one_line_is_hinted_explained_and_listed(tmp_path):
    for folder in ("game", "levels", "assets", "sounds"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    (tmp_path / "game/hints/rooms/cupboards.py").write_text(NEW_FILE, encoding="utf-8")
    registry = tmp_path / "game/hints/techniques.py"
    heading = "# The room kinds\n"
    listed = registry.read_text(encoding="utf-8").replace(heading, heading + "    CUPBOARD,\n")
    registry.write_text(NEW_IMPORT + listed, encoding="utf-8")

    record = json.dumps(room_record("abb/bbb", (0, 0, 1), (0, 1, 0)))
    environment = os.environ | {"PYTHONPATH": str(ROOT), "SHAKAWAKE_HOME": str(tmp_path / "home")}
    run = subprocess.run(
        [sys.executable, "-c", USE_IT, record], cwd=tmp_path, env=environment, capture_output=True, text=True
    )
    assert run.returncode == 0, run.stderr
    hint, explained, kinds = map(json.loads, run.stdout.splitlines()[:3])
    assert (hint["technique"], hint["code"]) == ("cupboard", "Room_99")
    assert hint["text"] == "A cupboard is full, so this cell is shaded."
    assert explained["steps"][0] == hint
    assert kinds == ["heyawake", "heyawacky", "symmetry", "starwacky"]


def test_the_manual_lists_each_technique_with_its_code_and_title():
    manual = (ROOT / "docs/techniques.md").read_text(encoding="utf-8")
    for technique in {TECHNIQUES[name] for kind in KINDS.values() for name in techniques_of(kind)}:
        assert f"| {technique.code} | `{technique.id}` | {technique.title} |" in manual


@pytest.mark.parametrize(
    ("kind", "techniques", "finders"),
    [("shakashaka", 26, 20), ("heyawake", 22, 17), ("akichiwake", 13, 14), ("symmetry", 25, 19), ("starwacky", 13, 12)],
)
def test_a_kinds_rules_decide_its_techniques_and_finders(kind, techniques, finders):
    assert len(techniques_of(KINDS[kind])) == techniques
    assert sum(len(rung.finders) for rung in ladder(KINDS[kind])) == finders


@pytest.mark.parametrize("kind", KINDS.values(), ids=list(KINDS))
def test_the_ladder_knows_every_name_that_a_finder_gives(kind):
    finders = [find for rung in ladder(kind) if rung.tier <= HARD for find in rung.finders]
    for entry in (example(kind.name, technique) for technique in techniques_of(kind) if technique not in WHAT_IFS):
        board = board_for(entry.puzzle, entry.picture("marks"), entry.picture("solution"))
        for find in finders:
            assert {
                found.worked_out().technique for found in find(board) if isinstance(found, Deduction)
            } <= techniques_given_by(find)
