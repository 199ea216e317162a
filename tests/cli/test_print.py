import json
import math
import re
import unicodedata
from itertools import pairwise

import pytest
from fontTools.ttLib import TTFont
from pypdf import PdfReader

from game.cli import main
from game.data import DISPLAY_FONT

TWELVE = [f"{kind}:{number}" for kind in ("shakashaka", "heyawake", "starwacky") for number in (1, 2, 3, 4)]


@pytest.fixture
def printed(answers, tmp_path):
    def run(*words):
        answers("print", *words, "--out", str(tmp_path / "booklet.pdf"))
        return PdfReader(tmp_path / "booklet.pdf", strict=True).pages

    return run


@pytest.mark.parametrize(("per_page", "puzzle_pages", "answer_pages"), [(1, 12, 6), (2, 6, 2), (4, 3, 2), (6, 2, 1)])
def test_answers_follow_on_pages_of_their_own(printed, per_page, puzzle_pages, answer_pages):
    pages = printed(*TWELVE, "--per-page", str(per_page), "--answers")
    texts = [page.extract_text() for page in pages]
    assert ["Answers" in text for text in texts] == [False] * puzzle_pages + [True] * answer_pages
    assert "1. Level 1, starter" in texts[0]
    assert "Every white area is a rectangle" in " ".join(texts[0].split())
    assert not any(page.images for page in pages)


@pytest.mark.parametrize(("paper", "width"), [("a4", 595), ("letter", 612)])
def test_the_paper_has_its_size(printed, paper, width):
    (page,) = printed("heyawake:1", "--paper", paper)
    assert round(page.mediabox.width) == width


def test_every_sign_that_the_game_can_show_prints_as_text(printed):
    signs = unicodedata.normalize("NFC", "".join(filter(str.isprintable, map(chr, TTFont(DISPLAY_FONT).getBestCmap()))))
    for title in (signs[1:150], signs[150:340], signs[340::25], ") Tj ET \\ <00> {x}"):
        (page,) = printed(json.dumps({"kind": "shakashaka", "grid": ["1..", "#.."], "title": title}))
        assert title.replace(" ", "") in "".join(page.extract_text().split())


def test_an_answer_says_when_it_is_not_the_only_one(printed):
    text = printed("shakashaka/2/2/j", "shakashaka/3/2/4k", "--answers")[-1].extract_text()
    assert "One of several solutions." in text
    assert "has no solution" in text


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--out", "a.txt"], ".pdf"),
        (["--out", "a.pdf", "--per-page", "3"], "invalid choice"),
    ],
)
def test_bad_input_leaves_no_file(capsys, tmp_path, monkeypatch, words, cause):
    monkeypatch.chdir(tmp_path)
    assert main(["print", "heyawake:1", *words]) == 2
    assert cause in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


def drawn(page, operator):
    return [list(map(float, numbers)) for numbers, each in page.get_contents().operations if each == operator]


def longest_line(page):
    return max(math.dist(start, end) for start, end in zip(drawn(page, b"m"), drawn(page, b"l")))


@pytest.mark.parametrize("sign", ["W", "語"])
@pytest.mark.parametrize("per_page", ["1", "6"])
def test_the_longest_title_and_author_leave_the_board_whole(printed, sign, per_page):
    def board_widths(**credits):
        record = {"kind": "heyawake", "rooms": [[0] * 10] * 10, "clues": [[0, 0, 0]], **credits}
        return [longest_line(page) for page in printed(json.dumps(record), "--answers", "--per-page", per_page)]

    for crowded, plain in zip(board_widths(title=sign * 200, author=sign * 200), board_widths(), strict=True):
        assert crowded > 0.7 * plain > 80


def test_a_title_adds_a_cover_that_has_the_rules_once(printed):
    cover, *others = (" ".join(page.extract_text().split()) for page in printed(*TWELVE, "--title", "夜の (Club) <b>"))
    assert cover.startswith("夜の (Club) <b> 12 puzzles")
    assert cover.count("Every white area is a rectangle") == 1
    assert not any("rectangle" in text for text in others)


def test_a_rule_that_differs_within_a_kind_stands_under_its_puzzle(printed):
    records = [
        json.dumps({"kind": "starwacky", "rooms": [[0] * 9] * 9, "clues": [], "stars": stars}) for stars in (1, 2)
    ]
    cover, page = (" ".join(page.extract_text().split()) for page in printed(*records, "--title", "Stars"))
    assert ("row" in page, page.count("column")) == (True, 2)
    assert "touch" in cover
    assert "touch" not in page


def test_a_players_own_puzzle_has_its_title_author_and_grade(printed):
    (page,) = printed(json.dumps({"kind": "shakashaka", "grid": ["..", "..", "1#"], "title": "한글", "author": "Zoë"}))
    assert re.search(r"1\. 한글\s+Shakashaka · Starter \(\d+\) · by Zoë", page.extract_text())


def test_a_wide_board_turns_its_page_and_the_others_keep_sharing_theirs(printed):
    wide = json.dumps({"kind": "shakashaka", "grid": ["#" * 45] * 31})
    pages = printed(*TWELVE[:3], wide, *TWELVE[3:5])
    assert [page.mediabox.width > page.mediabox.height for page in pages] == [False, True, False]


def test_the_ink_saver_fills_nothing_in_black(printed):
    def darkest_fill(*options):
        (page,) = printed("shakashaka:30", *options)
        greys = [
            (numbers, operator) for numbers, operator in page.get_contents().operations if operator in (b"g", b"f*")
        ]
        return min(float(numbers[0]) for (numbers, _), (_, then) in pairwise(greys) if numbers and then == b"f*")

    assert darkest_fill() == 0
    assert darkest_fill("--ink-saver") > 0.6
