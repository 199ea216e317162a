"""Finds the addresses in prose, with whatever a chat, a mail or a list has put round them."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from urllib.parse import unquote

from game.formats.genres import GENRE_NAMES
from game.formats.opened import PUZZLE_BYTES, PUZZLE_TOO_LARGE, CutOffError, Entry, Finding, Opened, as_one_remark
from game.formats.penpa import read_penpa
from game.formats.puzzlink import HOUSE_RULES, puzzle_part, read_query
from game.formats.pzprv3 import read_pzprv3
from game.formats.text_lines import LineCounter
from game.formats.user_text import one_line
from game.rules.puzzle import PuzzleError
from game.words import _

_LONGEST_LOOK_BACK = 400
_START_OF_THE_ADDRESS = re.compile(r"(?:https?:|www\.|[a-z0-9-]+\.[a-z]{2})[!-~]*$", re.IGNORECASE)
_BULLET = re.compile(r"^(?:[\s>*_#•・-]|[0-9]{1,4}[.)](?=\s|$))+")
_BRACKETS_AND_DASHES = " \t\u3000*_`\"'<([（【「:：,;|=→>–—-"
# This is code or another address, or else a text in an old encoding.
_NO_TITLE = re.compile(r'[{}\udc80-\udcff]|":|href=|://|/[0-9]+/[0-9]+/')
_ADDRESS_ON_THE_NEXT_LINE = re.compile(r"[^\n]*\n[^\n]{0,200}?(?://|/[0-9]+/[0-9]+/)")
_Reader = Callable[[str], Opened]
_IN_A_QUERY = r"[\w!$%&+./:;=?@^~-]"
_IN_AN_ENCODED_FILE = r"[\w!#$%&(+,./:;=?@\[\\^{}~-]"
# The name of the group that matches is the key of its reader.
_ADDRESS = re.compile(
    rf"""
    (?<![a-z0-9]) (?:
        # puzz.link, on any host. "Duplicate the board" holds a whole file, with its spaces encoded or not.
        (?:p|rules) (?:\.html?)? /? (?:\?|%3F) (?:
            (?:type=\w+&(?:amp;)?)?
            (?P<duplicate> (?:v:[^/\s]*/)? pzprv3
                (?: (?=[^\s<>"'`]*?%20) {_IN_AN_ENCODED_FILE}*+ | [^\n<>"'`]*+ ) )
          | (?!m=(?:edit|solve)) (?P<query> {_IN_A_QUERY}*+ ) )
        # Penpa+, with or without its host.
      | m=(?:edit|solve) &(?:amp;)? p= (?!http) (?P<penpa> [a-z0-9+/=%]*+ )
        # NAME/COLUMNS/ROWS/BODY alone: one of our genres anywhere, and another on a line of its own.
      | (?<![/?=.&%_-]) (?P<bare> (?:{"|".join(GENRE_NAMES)}) (?:_edit|_play)? / (?:x/|v:[^/\s]*/)*+
            (?: [0-9]++ (?:/|$) | \w++/[0-9] ) {_IN_A_QUERY}*+ )
      | ^ (?:[0-9]+[.)]\ |[-*]\ )? (?P<other_bare> [a-z_]++ / (?:x/)? [0-9]++ / [0-9]++ / \S*+ ) \ *$
      | ^ (?P<shortened> https?://(?:tinyurl\.com|bit\.ly|git\.io|t\.co|is\.gd)/\S++ ) \ *$
    )
    """,
    re.IGNORECASE | re.ASCII | re.MULTILINE | re.VERBOSE,
)
# A link's label may be a shortened copy of its address.
_MARKDOWN_LABEL = re.compile(r"\[[^\[\]\n]*+\](?=\([^\s()]*\?)")
_CHAT_LABEL = re.compile(r"\|(?<=\S\|)[^<>|\n]*+>")
_NEXT_LINE = re.compile(r"[ \t]*\n[> \t]*([!-~]{1,1000}?)[>)\]*]*[ \t]*(?=\n|$)")
_MOST_WRAPS = 200
_ON_A_PUZZLE_HOST = re.compile(r"(?:puzz\.link|pzv\.jp|pzprxs\.[\w.]+|pzplus\.[\w.]+)/$", re.IGNORECASE)
_LONGEST_HOST = 40
_QUOTES = "<>\"'`“”‘’"


def _title_in(words: str) -> str:
    if _NO_TITLE.search(words):
        return ""
    return one_line(_BULLET.sub("", words).rstrip(_BRACKETS_AND_DASHES))


def caption_before(prose: str, start: int) -> str:
    """The words before an address in a list become its title. `start` is where the puzzle begins, after its host.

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


def _read_duplicate(data: str) -> Opened:
    file = unquote(data)
    if not file.startswith("v:"):
        return read_pzprv3(file)
    opened = read_pzprv3(file.partition("/")[2])
    return replace(opened, remark=as_one_remark([HOUSE_RULES, opened.remark]))


def _read_query(data: str) -> Opened:
    return read_query(unquote(data).rstrip("_~"))  # Those two are a chat's italics and strike-through.


def _refuse_shortened(data: str) -> Opened:
    raise PuzzleError(_("That is a shortened address, and Shakawake fetches nothing. Open it, and copy the long one."))


_READERS: dict[str, _Reader] = {
    "duplicate": _read_duplicate,
    "query": _read_query,
    "penpa": read_penpa,
    "bare": _read_query,
    "other_bare": _read_query,
    "shortened": _refuse_shortened,
}


def _label_as_caption(label: re.Match[str]) -> str:
    return " " if "/" in label[0] else f"{label[0][1:-1]} "


def addresses_in(prose: str, first_line: int) -> Iterator[Finding]:
    if not any(sign in prose for sign in "/=%"):
        return
    prose = prose.replace("\\/", "/")  # Some programs write JSON so.
    without_labels = _CHAT_LABEL.sub(" ", _MARKDOWN_LABEL.sub(_label_as_caption, prose))
    if without_labels != prose and any(map(_is_meant_as_a_puzzle, _ADDRESS.finditer(without_labels))):
        prose = without_labels
    lines = LineCounter(prose, first_line)
    end = 0
    for address in _ADDRESS.finditer(prose):
        if address.start() >= end and _is_meant_as_a_puzzle(address):
            entry, end = _read(address)
            yield Finding(lines.line_at(address.start()), entry, caption_before(prose, address.start()))


def lone_address(text: str) -> Entry | None:
    """A text that holds no entry gets a looser look, as all of it may be one address. None says that it is not."""
    if "penpa" in text.lower():
        return CutOffError(_("That Penpa+ address holds no puzzle: it is cut off, or it is a shortened one."))
    address = unquote(text).strip().strip(_QUOTES)
    query = re.sub(r"^.*/(?:p|rules)(?:\.html)?\?", "", address).partition("#")[0].strip()
    is_genre_page = query != address and query.isalpha()
    if not is_genre_page and (puzzle_part(query).count("/") < 2 or "\n" in query):
        return None
    try:
        return read_query(query)
    except PuzzleError as refusal:
        return refusal


def _is_meant_as_a_puzzle(address: re.Match[str]) -> bool:
    """An address without a size is a cut-off puzzle if it is puzz.link's, but not if it leads to a genre's rules."""
    query = address["query"]
    if query is None or len(query) > PUZZLE_BYTES or "/" in unquote(query).strip("/"):
        return True
    if address[0].lower().startswith("rules"):
        return False
    host = address.string[max(0, address.start() - _LONGEST_HOST) : address.start()]
    return bool(_ON_A_PUZZLE_HOST.search(host))


def _read(address: re.Match[str]) -> tuple[Entry, int]:
    """The result is the entry, and the place in the prose at which it ends."""
    form = address.lastgroup
    assert form
    if address.end(form) - address.start(form) > PUZZLE_BYTES:
        return PuzzleError(PUZZLE_TOO_LARGE), address.end()
    try:
        return _READERS[form](address[form]), address.end()
    except CutOffError as refusal:
        return _unwrapped(address, form) or (refusal, address.end())
    except PuzzleError as refusal:
        return refusal, address.end()


def _unwrapped(address: re.Match[str], form: str) -> tuple[Opened, int] | None:
    """A mail program breaks a long address. Lines that hold nothing else are joined on, if that completes it."""
    data = address[form]
    end = address.end()
    for _wrap in range(_MOST_WRAPS):
        line = _NEXT_LINE.match(address.string, end)
        if line is None or _starts_another_address(line[1]):
            return None
        data += line[1]
        end = line.end()
        try:
            return _READERS[form](data), end
        except CutOffError:
            continue
        except PuzzleError:
            return None
    return None


def _starts_another_address(line: str) -> bool:
    found = _ADDRESS.search(line)
    return found is not None and found.lastgroup != "other_bare"  # A piece of base 64 can look like that one.
