import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.line_breaking import broken_into_lines


def broken(text, width):
    return broken_into_lines(text, lambda line: len(line) <= width)


@pytest.mark.parametrize(
    ("text", "width", "lines"),
    [
        ("Every white area is a rectangle.", 12, ["Every white", "area is a", "rectangle."]),
        ("one\n\ntwo", 9, ["one", "", "two"]),
        ("a heyawacky", 4, ["a he", "yawa", "cky"]),
        ("黒は隣り合わない。次へ", 8, ["黒は隣り合わな", "い。次へ"]),
        ("この部屋は「空き」です", 6, ["この部屋は", "「空き」です"]),
        ("これはシャカシャカです", 7, ["これは", "シャカシャカ", "です"]),
        ("この黒マスは分断禁。", 4, ["この", "黒マスは", "分断禁。"]),
        ("シャカシャカ。", 4, ["シャカ", "シャカ。"]),
        ("残りは12マスです", 6, ["残りは", "12マスです"]),
        ("まずCtrl+Vで", 7, ["まず", "Ctrl+Vで"]),
    ],
)
def test_lines_break_where_the_language_lets_them(text, width, lines):
    assert broken(text, width) == lines


def test_no_line_starts_with_a_stop_or_ends_with_an_opening_bracket():
    text = "ちょっと待って、「へやわけ」の部屋（3マス）をチェックしましょう。ここは◤です！"
    for width in range(6, len(text)):
        for line in broken(text, width):
            assert line[0] not in "、。」）！ょっェッ"
            assert line[-1] not in "「（"


@settings(derandomize=True, max_examples=150)
@given(st.text("ab 1つマー黒。「」(.\n\u3000◤"), st.integers(1, 8))
def test_no_sign_is_lost_and_no_line_is_too_long(text, width):
    lines = broken(text, width)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "").replace("\n", "")
    assert all(len(line.strip(" ")) <= width for line in lines)
