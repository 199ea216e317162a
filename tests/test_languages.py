import json
import re
import sys
from functools import cache

import pytest
from babel.messages import Catalog, Message
from fontTools.ttLib import TTFont
from pypdf import PdfReader

from game import languages as module
from game.cli import main
from game.content.packs import level_numbered
from game.data import DISPLAY_FONT, LANGUAGES, TEXT_FONT
from game.languages import current_language, languages, speaking, use_language
from game.rules.kinds import KINDS
from game.ui.locales import choose_language, system_language
from game.words import _, ngettext
from game.workshop.printing.booklet import Booklet
from game.workshop.printing.worker_jobs import booklet_pdf
from tools import messages as tool

CODES = [path.stem for path in LANGUAGES.glob("*.po")]
template = cache(tool.template)


@cache
def translations(code):
    return [each for each in tool.updated(tool.read(LANGUAGES / f"{code}.po"), template()) if each.id]


@pytest.mark.parametrize("code", CODES)
def test_every_message_is_translated_with_the_same_blanks(code):
    assert [(tool.fault_of(each), each.id) for each in translations(code) if tool.fault_of(each)] == []


@pytest.mark.parametrize("code", CODES)
def test_no_translation_is_obsolete(code):
    known = {(each.context, *tool.forms(each.id)) for each in translations(code)}
    kept = {(each.context, *tool.forms(each.id)) for each in tool.read(LANGUAGES / f"{code}.po") if each.id}
    assert kept - known == set(), "Run tools/messages.py"


@pytest.mark.parametrize("font", [TEXT_FONT, DISPLAY_FONT], ids=["text", "display"])
def test_no_glyph_is_missing(font):
    texts = [text for code in CODES for each in translations(code) for text in tool.forms(each.string)]
    texts += [text for each in template() for text in tool.forms(each.id)]
    typed = "ゔヴー々〆、。「」【】〇！？０Ａｱ亜腕鬱彙Яё αΩ ◤◥◣◢×"
    signs = set("".join([*texts, *languages().values(), typed])) - {"\n"}
    assert signs - set(map(chr, TTFont(font).getBestCmap())) == set(), "Run tools/make_fonts.py"


@pytest.mark.parametrize(
    ("english", "translation", "fault"),
    [
        ("{a} of {b}", "{b}の{a}", ""),
        ("{a} of {b}", "", "untranslated"),
        ("{a} of {b}", "{a}", "blanks"),
        ("{a}", "{a}{c}", "blanks"),
        ("{a}", "{a", "brace"),
        (("One", "{count} of them"), ("Eins", "{count} davon"), ""),
        (("{count} by {a}", "{count} by {a}"), ("{count}",), "blanks"),
    ],
)
def test_a_faulty_translation_is_noticed(english, translation, fault):
    found = tool.fault_of(Message(english, translation))
    assert fault in found
    assert bool(fault) == bool(found)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    for each in (module, tool):
        monkeypatch.setattr(each, "LANGUAGES", tmp_path)
    languages.cache_clear()
    yield tmp_path
    languages.cache_clear()


def test_a_third_language_is_one_file(folder, monkeypatch, capsys):
    def update(*ids):
        messages = Catalog()
        for each in ids:
            messages.add(each)
        monkeypatch.setattr(tool, "template", lambda: messages)
        return tool.main()

    monkeypatch.setattr(sys, "argv", ["messages.py", "pl"])
    boards = ("{count} board", "{count} boards")
    path = folder / "pl.po"
    assert update("Back", "Gone soon", boards) == 1
    assert "pl.po: untranslated: Back" in capsys.readouterr().out
    text = path.read_text("utf-8").replace('"Back"\nmsgstr ""', '"Back"\nmsgstr "Wróć"')
    for at, form in enumerate(("plansza", "plansze", "plansz")):
        text = text.replace(f'msgstr[{at}] ""', f'msgstr[{at}] "{{count}} {form}"')
    path.write_text(text, "utf-8")
    assert update("Back", boards) == 0
    assert "Gone soon" not in path.read_text("utf-8")
    assert languages() == {"en": "English", "pl": "polski"}
    use_language("pl")
    shown = _("Back"), ngettext(*boards, 3), ngettext(*boards, 5), _("Next")
    assert [*map(str, shown)] == ["Wróć", "3 plansze", "5 plansz", "Next"]


@pytest.mark.parametrize(
    ("variables", "from_the_system", "expected"),
    [
        ({"LANG": "ja_JP.UTF-8"}, ["en"], "ja"),
        ({"LANG": "ja_JP.UTF-8", "LC_ALL": "C"}, ["ja"], "en"),
        ({"LANG": "de_DE.UTF-8", "LANGUAGE": "de:ja:en"}, [], "ja"),
        ({"LANG": "fr_FR@euro"}, [], "en"),
        ({}, ["ko", "ja", "en"], "ja"),
        ({}, ["en", "ja"], "en"),
        ({}, [], "en"),
    ],
)
def test_the_systems_language_is_the_first_that_the_game_has(monkeypatch, variables, from_the_system, expected):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    locales = [{"language": code, "country": None} for code in from_the_system]
    monkeypatch.setattr("game.ui.locales.get_pref_locales", lambda: locales)
    assert system_language() == expected
    for unknown in ("", "tlh", "../ja"):
        choose_language(unknown)
        assert current_language() == expected


def test_words_made_earlier_follow_a_switch():
    words = _("Level {number}, {tier}", number=3, tier=_("easy"))
    with speaking("ja"):
        assert str(words) == "レベル3（初級）"
    assert str(words) == "Level 3, easy"


def answer(capsys, *words):
    assert main(words) == 0
    return json.loads(capsys.readouterr().out)


@pytest.mark.parametrize("kind", KINDS)
def test_hints_are_japanese_and_all_else_stays(capsys, kind):
    english, japanese = (answer(capsys, "explain", f"{kind}:60", "--json", *more) for more in ([], ["--language=ja"]))
    for plain, translated in zip(english["steps"], japanese["steps"], strict=True):
        assert all(plain[key] == translated[key] for key in ("code", "technique", "moves"))
        for text in (translated["text"], *(step["text"] for step in translated["chain"])):
            assert text.endswith("。")
            assert not re.search("[a-z{}]", text)


def test_commands_answer_in_english_unless_asked(capsys, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "ja")
    assert not answer(capsys, "--language", "ja-JP", "--json", "hint", "heyawake:1")["text"].isascii()
    assert answer(capsys, "hint", "heyawake:1", "--json")["text"].isascii()
    for words in (["hint", "heyawake:1", "--language", "xx"], ["--language", ""], ["--language"]):
        assert main(words) == 2
        assert "--language" in capsys.readouterr().err


def test_a_booklet_is_printed_in_the_language_that_it_was_ordered_in(tmp_path):
    with speaking("ja"):
        booklet = Booklet((level_numbered("heyawake", 1).puzzle,) * 6, with_answers=True)
    (tmp_path / "a.pdf").write_bytes(booklet_pdf(booklet))
    puzzles, answers = (page.extract_text() for page in PdfReader(tmp_path / "a.pdf").pages)
    assert "黒マスはタテヨコに隣り合いません。" in puzzles.replace("\n", "")
    assert not re.search("^[、。）]", puzzles, re.MULTILINE)
    assert "解答" in answers
    assert current_language() == "en"
