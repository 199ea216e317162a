"""The shape of the code, and that no entry lacks a part."""

import ast
import json
import subprocess
import sys
from collections import Counter
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from string import Formatter

import pytest

from game.content.packs import examples, lesson_boards, levels
from game.data import ASSETS, SOUNDS
from game.hints.techniques import techniques_of
from game.rules import rooms
from game.rules.kinds import KINDS, Family
from game.rules.rule import Fault, Rule
from game.rules.tiers import TIER_NAMES, TIER_TITLES, TIERS
from game.solve.rooms import CONSTRAINTS
from game.ui.board.overlays.errors import PICTURES
from game.ui.commands import Command
from game.ui.routes import Route
from game.ui.sounds import RISING_NOTES, Sound
from tools.messages import template

ROOT = Path(__file__).resolve().parents[1]
MODULES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): ast.parse(path.read_bytes())
    for path in (ROOT / "game").rglob("*.py")
}
_GETTEXT = {"_": 1, "ngettext": 2, "pgettext": 2}  # With the count of its arguments that are messages.


def imports_of(tree):
    """Wherever they stand: in a function, or under `TYPE_CHECKING`."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            names = (f"{node.module}.{alias.name}" for alias in node.names)
            yield from (name if name in MODULES else node.module for name in names)


def test_no_import_runs_in_a_circle():
    graph = {name: set(imports_of(tree)) for name, tree in MODULES.items()}
    order = list(TopologicalSorter(graph).static_order())
    assert order.index("game.rules.grid") < order.index("game.ui.shell.app") < order.index("game.cli")
    graph["game.ui.scene"].add("game.ui.shell.app")
    with pytest.raises(CycleError):
        TopologicalSorter(graph).prepare()


def test_the_title_screen_waits_for_neither_the_hints_nor_the_solver_nor_the_workshop():
    script = "import sys, game.cli.arguments, game.ui.shell.launch, game.ui.scenes.menus.title; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    assert not [name for name in loaded if name.startswith(("game.hints", "game.solve", "game.workshop"))]


def test_a_boards_first_frame_waits_for_no_finder():
    script = "import sys, game.ui.scenes.play.opening; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    assert "game.ui.scenes.play.play" in loaded
    assert "game.hints.techniques" not in loaded


def gettext_calls(tree):
    return [node for node in ast.walk(tree) if isinstance(node, ast.Call) and getattr(node.func, "id", "") in _GETTEXT]


def test_every_message_is_whole_and_its_blanks_have_names():
    for name, tree in MODULES.items():
        for call in gettext_calls(tree):
            assert all(isinstance(each, ast.Constant) for each in call.args[: _GETTEXT[call.func.id]]), (
                name,
                call.lineno,
            )
    messages = [each.id if each.pluralizable else [each.id] for each in template() if each.id]
    assert len(messages) > 400
    for text in (text for forms in messages for text in forms):
        assert text == text.strip(), text
        assert all(blank.isidentifier() for _, blank, _, _ in Formatter().parse(text) if blank is not None), text


def test_no_function_uses_the_name_of_gettext_for_something_else():
    for name, tree in MODULES.items():
        for function in (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)):
            nodes = list(ast.walk(function))
            own_scope = {id(each) for node in nodes if isinstance(node, ast.comprehension) for each in ast.walk(node)}
            binds = any(
                getattr(node, "id", "") == "_" and isinstance(node.ctx, ast.Store) and id(node) not in own_scope
                for node in nodes
            ) or any(argument.arg == "_" for argument in function.args.args)
            assert not (binds and any(call.func.id == "_" for call in gettext_calls(function))), (name, function.name)


@pytest.mark.parametrize("kind", KINDS.values(), ids=list(KINDS))
def test_a_kind_has_all_its_parts(kind):
    assert levels(kind.name)
    assert lesson_boards(kind.name)
    assert all(examples(kind.name, technique) for technique in techniques_of(kind))
    if kind.family is Family.ROOMS:  # The solver and the techniques count on shaded cells that never touch.
        assert kind.uses(rooms.no_touching) or kind.uses(rooms.stars_apart)


def test_every_rule_fault_tier_command_and_sound_has_all_its_parts():
    assert set(CONSTRAINTS) == {rule for rule in vars(rooms).values() if isinstance(rule, Rule)}
    assert set(PICTURES) == set(Fault)
    assert tuple(TIER_TITLES) == tuple(TIER_NAMES) == TIERS
    assert {command.icon for command in Command if command.icon} <= {path.stem for path in ASSETS.glob("icons/*")}
    assert {*Sound, *RISING_NOTES} == {path.stem for path in SOUNDS.glob("*.wav")}


def test_a_seventh_kind_takes_one_entry():
    run = subprocess.run([sys.executable, "-m", "tests.seventh_kind"], cwd=ROOT, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    assert json.loads(run.stdout)["kind"] == "mirrorwake"


def test_no_class_name_means_two_things():
    names = Counter(node.name for tree in MODULES.values() for node in ast.walk(tree) if isinstance(node, ast.ClassDef))
    assert len(names) > 200
    assert [name for name, count in names.items() if count > 1] == []


def test_every_route_leads_somewhere_and_the_workshop_has_one_door():
    assert all(callable(route.opener) for route in Route)
    assert {route.value.partition(":")[0] for route in Route if "workshop" in route.value} == {"workshop.door"}
