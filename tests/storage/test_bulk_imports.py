"""A long list of puzzles holds up no move, and survives a kill."""

import json
import shutil
import threading

from game.content.packs import levels
from game.formats.record import write_record
from game.storage.saver import Document
from game.storage.store import Store
from game.ui.routes import Route
from tests.player import Player, until

COUNT = 60


def many_records():
    """Upside down, they are no levels of ours."""
    records = (write_record(entry.puzzle) for entry in levels("shakashaka")[200 : 200 + COUNT])
    return "\n".join(json.dumps(record | {"grid": record["grid"][::-1]}) for record in records)


def test_a_win_is_saved_before_the_rest_of_an_import_and_a_kill_loses_neither(player, home, tmp_path, monkeypatch):
    entry = levels("heyawake")[0]
    player.app.store.flush()
    played = ("progress.toml", f"games/{entry.key}.toml", f"games/{player.game.puzzle.key}.toml")
    save = Document.save
    turns = threading.Semaphore(0)

    def slow_save(document, is_all_saved):
        if document.file.name not in played:
            turns.acquire()
        save(document, is_all_saved)

    monkeypatch.setattr(Document, "save", slow_save)
    try:
        player.paste(many_records())
        player.go(Route.BOARD, entry)
        player.solve()
        turns.release(2)  # The import's index, and the one game that was being written.
        until(lambda: Store(home).progress.stars)
        killed = shutil.copytree(home, tmp_path / "killed", ignore=shutil.ignore_patterns("*.tmp"))
    finally:
        turns.release(10 * COUNT)
    assert len(list(killed.glob("games/*"))) < 6
    again = Player(killed, start=Route.HOME)
    until(lambda: not list(killed.glob("arriving/*")))
    again.close()
    store = Store(killed)
    assert store.progress.stars == {entry.key: 3}
    assert len([key for key in store.progress.my_puzzles if store.load_game(key)]) == COUNT
