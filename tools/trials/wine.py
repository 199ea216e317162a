"""A Windows Python under Wine, kept in one folder."""

import os
import subprocess
import sys
import tomllib
from pathlib import Path, PureWindowsPath

from tools.trials.screen import require

ROOT = Path(__file__).resolve().parents[2]
WINE_FOLDER = ROOT / "build" / "wine"
USER = "山田 Zoë"  # Outside ASCII and outside any one code page, so that every run tries such a name.
_PYTHON = "3.11"
_MORE_PACKAGES = ("pyinstaller>=6.10,<7", "numpy==1.26.4")  # Later numpys call a C function that Wine 8 lacks.


def windows_path(path: Path) -> str:
    return str(PureWindowsPath("Z:/", *path.absolute().parts[1:]))


def _packages() -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    return [*project["project"]["dependencies"], *project["dependency-groups"]["dev"], *_MORE_PACKAGES]


class Wine:
    def __init__(self, folder: Path, display: str) -> None:
        self.folder = folder.absolute()
        self._python = self.folder / "python"
        self.python_program = str(self._python / "python.exe")
        self.python_variables = {
            "WINEPATH": ";".join(map(windows_path, (self._python, self._python / "Library" / "bin")))
        }
        self.home = self.folder / "prefix" / "drive_c" / "users" / USER
        self.environment = {name: value for name, value in os.environ.items() if not name.startswith("SHAKAWAKE")} | {
            "WINEPREFIX": str(self.folder / "prefix"), "WINEDEBUG": "-all", "DISPLAY": display,
            "USER": USER, "LC_ALL": "C.UTF-8",
            # No offers to install Mono and Gecko, no entries in the desktop's menu, no debugger waiting after a crash.
            "WINEDLLOVERRIDES": "mscoree=;mshtml=;winemenubuilder.exe=;winedbg.exe=",
        }  # fmt: skip

    def set_up(self) -> None:
        """Fetches and installs whatever is still missing."""
        require("wine", "uv")
        self.folder.mkdir(parents=True, exist_ok=True)
        if not (self._python / "python.exe").exists():
            require("micromamba")
            create = ["micromamba", "create", "--quiet", "--yes", "--platform=win-64", "--channel=conda-forge"]
            places = [f"--root-prefix={self.folder / 'mamba'}", f"--prefix={self._python}"]
            pretend = os.environ | {"CONDA_OVERRIDE_WIN": "10"}
            subprocess.run([*create, *places, f"python={_PYTHON}"], env=pretend, check=True)
        install = ["uv", "pip", "install", "--quiet", "--python-platform=windows", f"--python-version={_PYTHON}"]
        target = f"--target={self._python / 'Lib' / 'site-packages'}"
        subprocess.run([*install, "--only-binary=:all:", target, *_packages()], check=True)
        if not self.home.exists():
            for command in (["wineboot", "--init"], ["winecfg", "-v", "win10"]):
                self.start(*command, stdout=subprocess.DEVNULL).wait()

    def start(self, *command: str, stdout: int = subprocess.PIPE, **variables: str) -> subprocess.Popen[bytes]:
        return subprocess.Popen(
            ["wine", *command], env=self.environment | variables, cwd=ROOT,
            stdin=subprocess.DEVNULL, stdout=stdout, stderr=subprocess.STDOUT,
        )  # fmt: skip

    def python(self, *arguments: str) -> int:
        """Runs Wine's Python. Its output goes through a pipe, as under Wine 8 it cannot write to a plain file."""
        with self.start(self.python_program, *arguments, stdout=subprocess.PIPE, **self.python_variables) as process:
            assert process.stdout
            while output := os.read(process.stdout.fileno(), 4096):
                sys.stdout.buffer.write(output)
                sys.stdout.flush()
        return process.returncode

    def shut_down(self) -> None:
        """Ends this prefix's programs and no others."""
        subprocess.run(["wineboot", "--kill"], env=self.environment, capture_output=True, check=False)
