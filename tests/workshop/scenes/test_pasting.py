"""A paste opens its puzzle, or a notice says what is wrong with it."""

from game.formats.record import read_record
from tests.corpus import PUZZLE_FILES, needs_corpus, records

# Words that our message must hold, by the cause that the corpus gives.
_CAUSES = {
    "nothing": "Nothing was pasted", "not a puzzle": "no puzzle", "genre": "nurikabe",
    "Penpa": "Penpa", "cut off": "cut off",
    "zero": "at least", "limit": "too large", "character": "'!'", "no number": "'ten'",
}  # fmt: skip


@needs_corpus
def test_every_pasted_line_opens_or_is_refused_by_name(player):
    by_id = {record["id"]: record for record in records(*PUZZLE_FILES)}
    for line in records("pasted"):
        player.keys("N")
        player.app.context.notices.shown.clear()
        before = player.game
        player.paste(line["paste"])
        if not line["paste"]:  # A worker looks for a picture.
            player.wait_for(lambda: player.told)
        if "same_as" in line:
            assert player.game.puzzle == read_record(by_id[line["same_as"]])
        else:
            assert player.game is before
            assert next(words for cause, words in _CAUSES.items() if cause in line["refused"]) in player.told


def test_a_notice_goes_with_its_puzzle(player):
    for paste, words in (("shakashaka/2/2/j", "several"), ("shakashaka/3/2/4k", "no solution"), ("?", "no puzzle")):
        player.paste(paste)
        player.settle()
        (notice,) = player.app.context.notices.shown
        assert words in str(notice.words)
