"""What bad input costs. Each case is a whole command under a cap on its memory, in processor time."""

import json
import resource
import subprocess
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.benchmarks.figures import Row
from tools.published import Published

_MAIN = Path(__file__).resolve().parents[2] / "main.py"
_MEMORY_CAP = 600_000_000
_HUGE = 63_000_000
_MOST_SECONDS = 2
_SMALL = {"kind": "shakashaka", "grid": ["1..", "#.."]}
_PAST_A_LIMIT: dict[str, Callable[[], str]] = {
    "file": lambda: "x" * 65_000_000,
    "record": lambda: '{"kind": "heyawake", "rooms": [' + "[0]," * (_HUGE // 4) + "[0]]}",
    "title": lambda: json.dumps(_SMALL | {"title": "🙂" + "x" * _HUGE}, ensure_ascii=False) + "\r\n",
    "address": lambda: "https://puzz.link/p?shakashaka/9/9/" + "g" * _HUGE,
    "typed grid": lambda: ("." * 99 + "\n") * (_HUGE // 100),
    "pzprv3": lambda: "pzprv3\nshakashaka\n5000\n5000\n" + (". " * 5000 + "\n") * 5000,
}
_REFUSED_RECORDS = '{"kind": "shakashaka", "grid": ["x"]}\n{"kind": "shakashaka", "grid": ["."]\n'


def _cap_memory() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (_MEMORY_CAP, _MEMORY_CAP))


def _seconds_for(text: str, status: int) -> float:
    with TemporaryDirectory() as folder:
        path = Path(folder, "input.txt")
        path.write_bytes(text.encode())
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        command = [sys.executable, str(_MAIN), "convert", str(path), "--to", "record"]
        run = subprocess.run(command, capture_output=True, preexec_fn=_cap_memory)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
    if run.returncode != status:
        raise RuntimeError(run.stderr.decode()[-500:])
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def bad_input(_: list[Published]) -> Iterator[Row]:
    start = _seconds_for(json.dumps(_SMALL), status=0)
    reference = f"one small puzzle: {start:.1f} s"
    past = {name: _seconds_for(make(), status=2) for name, make in _PAST_A_LIMIT.items()}
    measured = ", ".join(f"{name} {seconds:.1f} s" for name, seconds in past.items())
    yield Row("Refusing 50 to 65 MB past a limit", measured, reference, "2 s", max(past.values()) <= _MOST_SECONDS)
    accents = _seconds_for(json.dumps(_SMALL | {"title": "a" + "\u0301\u0323" * 40_000}), status=0)
    yield Row("A title of 80,000 accents", f"{accents:.1f} s", reference, "2 s", accents <= _MOST_SECONDS)
    few = _seconds_for(_REFUSED_RECORDS * 7_500, status=2) - start
    many = _seconds_for(_REFUSED_RECORDS * 75_000, status=2) - start
    measured = f"{many:.1f} s beyond the start: {many / few:.1f} times"
    yield Row("150,000 refused records", measured, f"15,000: {few:.2f} s", "about 10 times", many / few <= 15)
