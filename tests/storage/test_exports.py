import sys

import pytest

from game.storage.exports import file_stem
from game.storage.store import Store


@pytest.mark.skipif(sys.platform != "linux", reason="the folder is named as Linux desktops do it")
@pytest.mark.parametrize("name", ["ダウンロード", "data/moved"])
def test_a_file_goes_to_downloads_wherever_that_is(player, tmp_path, monkeypatch, name):
    (downloads := tmp_path / name).mkdir(parents=True)
    (tmp_path / "user-dirs.dirs").write_text(f'XDG_DOWNLOAD_DIR="$HOME/{name}"\n', encoding="utf-8")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    monkeypatch.delenv("SHAKAWAKE_HOME")
    player.press("Menu", "Share", "Save a pzprv3 file")
    assert [path.suffix for path in downloads.iterdir()] == [".txt"]


def test_a_save_in_an_old_encoding_is_set_aside_and_never_misread(home):
    home.mkdir()
    (home / "settings.toml").write_bytes("version = 2\n# Café\n".encode("cp1252"))
    store = Store(home)
    store.close()
    assert "not text in UTF-8" in str(store.folder.notices[0])


@pytest.mark.parametrize(
    ("title", "stem"),
    [
        ("Café no. 7", "Café no. 7"),
        ("../../.bashrc", "bashrc"),
        ("C:\\a*b?", "C a b"),
        ("--help.", "help"),
        ("nul.txt", "_nul.txt"),
        ("fdp\u202e.exe", "fdp .exe"),
        ("語" * 200, "語" * 40),
        ("///", ""),
    ],
)
def test_a_title_stays_text_in_a_files_name(title, stem):
    assert file_stem(title) == stem
