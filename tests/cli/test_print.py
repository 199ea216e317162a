import json
import unicodedata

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
