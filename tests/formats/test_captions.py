"""A list keeps the words before each address as its title."""

import pytest

from game.formats.reading import entries_in_text

ONE = "https://puzz.link/p?shakashaka/5/4/hdqc./"
OTHER = "https://puzz.link/p?heyawake/5/4/vt202v0g0g10g00"


@pytest.mark.parametrize(
    ("text", "titles"),
    [
        (f"1. Warm-up: {ONE}\n2) No. 10 (hard) - <{OTHER}>", ["Warm-up", "No. 10 (hard)"]),
        (f"- [First]({ONE})\n- [puzz.link/p?heya…]({OTHER})", ["First", ""]),
        (f"朝の問題：{ONE}\n**Night**\theyawake/5/4/vt202v0g0g10g00", ["朝の問題", "Night"]),
        (f"Morning\n{ONE}\n\nNight:\n{OTHER}", ["Morning", "Night"]),
        (f"This week:\n{ONE}\n{OTHER}", ["", ""]),
        (f"Try {ONE} and {OTHER}", ["Try", ""]),
        (f'{{"link": "{ONE}"}}\n<a href="{OTHER}">', ["", ""]),
        (f"Look at this {ONE}", [""]),
    ],
)
def test_titles(text, titles):
    assert [entry.puzzle.title for entry in entries_in_text(text)] == titles
