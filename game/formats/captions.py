"""The words before an address in a list, which become its puzzle's title."""

import re

from game.formats.user_text import one_line

_LONGEST_LOOK_BACK = 400
_START_OF_THE_ADDRESS = re.compile(r"(?:https?:|www\.|[a-z0-9-]+\.[a-z]{2})[!-~]*$", re.IGNORECASE)
_BULLET = re.compile(r"^(?:[\s>*_#•・-]|[0-9]{1,4}[.)](?=\s|$))+")
_BRACKETS_AND_DASHES = " \t\u3000*_`\"'<([（【「:：,;|=→>–—-"
# This is code or another address, or else a text in an old encoding.
_NO_TITLE = re.compile(r'[{}\udc80-\udcff]|":|href=|://|/[0-9]+/[0-9]+/')
_ADDRESS_ON_THE_NEXT_LINE = re.compile(r"[^\n]*\n[^\n]{0,200}?(?://|/[0-9]+/[0-9]+/)")


def _title_in(words: str) -> str:
    if _NO_TITLE.search(words):
        return ""
    return one_line(_BULLET.sub("", words).rstrip(_BRACKETS_AND_DASHES))


def caption_before(prose: str, start: int) -> str:
    """`start` is where an address's puzzle begins, which is after its host.

    The caption stands on the same line, or else on the line above, unless that heads several addresses.
    """
    look_from = max(0, start - _LONGEST_LOOK_BACK)
    lines = prose[look_from:start].split("\n")
    whole_lines = lines[1:] if look_from else lines
    if not whole_lines:
        return ""
    *above, own = whole_lines
    if title := _title_in(_START_OF_THE_ADDRESS.sub("", own)):
        return title
    if not above or _ADDRESS_ON_THE_NEXT_LINE.match(prose, start):
        return ""
    return _title_in(above[-1])
