"""The puzzles that the player brought or made."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from itertools import chain, islice

from pygame import FRect

from game.formats.user_text import one_line
from game.play.game import Game
from game.play.mode import size_caption
from game.progression.progress import Renaming
from game.rules.kinds import KINDS
from game.rules.puzzle import Puzzle
from game.rules.tiers import TIER_TITLES
from game.storage.store import Store
from game.storage.workshop_files import COLLECTION_FILE, NOT_KNOWN, Card, cards_of
from game.ui.cards.shelf import Label, Shelf, draw_empty_shelf
from game.ui.commands import Command
from game.ui.graphics.layout import cut_bottom, cut_left, cut_right, cut_top
from game.ui.graphics.theme import BUTTON, GAP
from game.ui.routes import Route
from game.ui.scene import Context
from game.ui.scenes.base.pages import Dialog, Page
from game.ui.widgets.buttons import Style, button, choice
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.ui.widgets.text_field import TextField
from game.words import Words, _, clock_text, ngettext, verbatim
from game.workshop.editing.draft import Draft
from game.workshop.editing.edits import blank_puzzle
from game.workshop.scenes.draft_saving import edit, load_drafts, save_draft
from game.workshop.scenes.editor import EditorScene
from game.workshop.scenes.grading import Grader
from game.workshop.scenes.listing import Row, Sorting, State, by_key, draft_rows, listed, puzzle_rows
from game.workshop.scenes.printing import PrintScene
from game.workshop.scenes.set_up import SetUpScene

_HOW = _(
    "Stuck on a puzzle? Copy a screenshot of it, or its puzz.link or Penpa+ address, and paste that anywhere with "
    "Ctrl+V. Or drop a photo or a list on the window. It is kept here with your progress, and the hints can teach "
    "you."
)
_DOUBTS = {0: _("No solution"), 2: _("Several solutions"), NOT_KNOWN: _("Not graded")}
_STATES: dict[State | None, Words] = {
    None: _("All"),
    **{state: state.value for state in State if state is not State.REMOVED},
}
_USUAL_SIZE = (10, 10)


class RenameScene(Dialog):
    """What has been typed is kept however the dialog is left."""

    def __init__(self, context: Context, title: str, author: str, rename: Callable[[str, str], None]) -> None:
        super().__init__(context, 460, 250)
        self._before = title, author
        self._rename = rename
        self._title = TextField(Command.EDIT_TITLE, title, lambda text: None)
        self._author = TextField(Command.EDIT_AUTHOR, author, lambda text: None)
        self.text_fields = (self._title, self._author)
        self._title.start()

    def close(self) -> None:
        typed = one_line(self._title.text), one_line(self._author.text)
        if typed != self._before:
            self._rename(*typed)

    def draw(self, frame: Frame) -> None:
        body = self.draw_card(frame, Command.RENAME.label)
        self._title.draw(frame, cut_top(body, BUTTON), _("No title"))
        self._author.draw(frame, cut_top(body, BUTTON), _("No author"))
        button(
            frame, Control(Command.NEXT, cut_bottom(body, 46), self.back, label=Command.DONE.label), Style.PRIMARY, ""
        )


def load_cards(store: Store, keys: Iterable[str]) -> tuple[dict[str, Card], list[Puzzle]]:
    """It waits for the disk. It also returns the puzzles that had no card yet, such as those of version 1."""
    cards = store.read(COLLECTION_FILE) or {}
    found = [game.puzzle for key in keys if key not in cards and (game := store.load_game(key))]
    return cards | cards_of(found), found


class MyPuzzlesScene(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._shelf = Shelf(context, self._label)
        self._cards = dict[str, Card]()
        self._drafts = dict[str, Draft]()
        self._grader = Grader(context, self._cards)
        self._is_loaded = False
        self._search = TextField(Command.SEARCH, "", lambda text: self._list_anew())
        self.text_fields = (self._search,)
        self._state: State | None = None
        self._sorting = Sorting.NEWEST
        self.rows: dict[str, Row] = {}
        self._just_removed: list[Row] = []
        self._chosen: list[str] = []  # For a booklet, in their order. A search leaves them chosen.
        self._has_removed = False
        self._has_ungraded = False
        store = context.store
        keys = [*store.progress.my_puzzles, *store.progress.removed_puzzles]
        store.io_tasks.run(lambda: (*load_cards(store, keys), load_drafts(store)), lambda found: self._loaded(*found))

    def _loaded(self, cards: dict[str, Card], without_a_card: list[Puzzle], drafts: list[Draft]) -> None:
        if without_a_card:
            self.context.store.write(COLLECTION_FILE, cards_of(without_a_card))
        self._cards |= cards
        self._drafts = by_key(drafts)
        self._just_removed = [row for row in self._just_removed if row.key in self._cards]
        self._is_loaded = True
        self._list()

    def _list(self) -> None:
        self._has_ungraded = True
        rows = puzzle_rows(self._cards, self.context.progress) + draft_rows(self._drafts)
        self._has_removed = any(row.state is State.REMOVED for row in rows)
        if self._state is State.REMOVED and not self._has_removed:
            self._state = None
        self.rows = {row.key: row for row in listed(rows, self._search.text, self._state, self._sorting)}

    def _list_anew(self) -> None:
        self._list()
        self._shelf.gallery.show(0)

    def _show_only(self, state: State | None) -> None:
        self._state = state
        self._list_anew()

    def _next_sorting(self) -> None:
        sortings = list(Sorting)
        self._sorting = sortings[(sortings.index(self._sorting) + 1) % len(sortings)]
        self._list_anew()

    def _set_listed(self, rows: list[Row], is_listed: bool) -> None:
        """Taking a puzzle off the list deletes nothing."""
        keys = [row.key for row in rows if row.key not in self._drafts]
        now = self.context.store.stamp
        self.context.store.update(
            lambda progress: progress.with_listed(keys, now) if is_listed else progress.with_removed(keys)
        )
        for draft in (self._drafts[row.key] for row in rows if row.key in self._drafts):
            draft.is_removed = not is_listed
            save_draft(self.context.store, draft)
        changed = {row.key for row in rows}
        self._chosen = [key for key in self._chosen if key not in changed]
        self._just_removed = [] if is_listed else self._just_removed + rows
        self._list()

    def _remove(self, rows: list[Row]) -> None:
        self._set_listed(rows, is_listed=False)
        self.context.tell(ngettext("It is under Removed now.", "{count} puzzles are under Removed now.", len(rows)))

    def _rename(self, key: str, title: str, author: str) -> None:
        if draft := self._drafts.get(key):
            edit(self.context, draft, replace(draft.puzzle, title=title, author=author))
        else:
            name = Renaming(self.context.store.stamp, title, author)
            self.context.store.update(lambda progress: progress.with_name(key, name))
        self._list()

    def _toggle_choice(self, key: str) -> None:
        if key in self._chosen:
            self._chosen.remove(key)
        else:
            self._chosen.append(key)

    def _print(self) -> None:
        store = self.context.store
        keys = list(self._chosen or self.rows)
        drafts = self._drafts

        def puzzles() -> tuple[Puzzle, ...]:
            found = (drafts.get(key) or store.load_game(key) for key in keys)
            return tuple(each.puzzle for each in found if each)

        store.io_tasks.run(puzzles, lambda found: self.context.go(PrintScene, found) if found else None)

    def _new_draft(self) -> None:
        draft = Draft.of(blank_puzzle(next(iter(KINDS.values())), *_USUAL_SIZE))
        self.context.go(EditorScene, draft)
        self.context.go(SetUpScene, draft)

    def back(self) -> None:
        if self._state is State.REMOVED:
            self._show_only(None)
        else:
            super().back()

    def resume(self) -> None:
        store = self.context.store
        store.io_tasks.run(partial(load_drafts, store), partial(self._loaded, {}, []))

    def update(self) -> None:
        if self._has_ungraded:
            from_the_page_on = islice(self.rows, self._shelf.gallery.first, None)
            self._has_ungraded = self._grader.work_on(chain(from_the_page_on, self.context.progress.my_puzzles))

    def close(self) -> None:
        self._grader.close()

    def _label(self, key: str, game: Game | None) -> Label:
        row = self.rows[key]
        draft = self._drafts.get(key)
        card = row.card if draft else self._cards.get(key, row.card)
        kind = KINDS[card.kind].title if card.kind in KINDS else _("File missing")
        size = size_caption(card.cols, card.rows)
        if row.card.author:
            about = _("by {author}", author=row.card.author)
        else:
            about = _("{name} · {size}", name=kind, size=size) if row.card.title else size
        lines = [about, _("Draft") if draft else self._standing(row, card)]
        action = self.context.link(EditorScene, draft) if draft else self.context.link(Route.SAVED_GAME, key)
        title = verbatim(row.card.title) if row.card.title else kind
        if row.state is State.REMOVED:
            corner = Command.PUT_PUZZLE_BACK, partial(self._set_listed, [row], is_listed=True)
        else:
            corner = Command.FORGET_PUZZLE, partial(self._remove, [row])
        rename = self.context.link(RenameScene, row.card.title, row.card.author, partial(self._rename, key))
        on_hover = (Command.CHOOSE, partial(self._toggle_choice, key)), (Command.RENAME, rename)
        number = self._chosen.index(key) + 1 if key in self._chosen else None
        return Label(title, lines, action, corner, draft.puzzle if draft else None, on_hover, number)

    def _standing(self, row: Row, card: Card) -> Words:
        if card.tier:
            grade = _("{tier} ({score})", tier=TIER_TITLES[card.tier], score=round(card.difficulty))
        else:
            grade = _DOUBTS.get(card.solutions, _DOUBTS[NOT_KNOWN]) if card.is_studied else _("Grading…")
        best = self.context.progress.best_seconds.get(row.key)
        if row.state is State.SOLVED and best is not None:
            return _("{grade} · solved in {time}", grade=grade, time=clock_text(best))
        return _("{grade} · {state}", grade=grade, state=row.state.value)

    def draw(self, frame: Frame) -> None:
        title = State.REMOVED.value if self._state is State.REMOVED else Command.WORKSHOP.label
        head, body = self.draw_head(frame, title)
        link = self.context.link
        button(frame, Control(Command.PASTE, cut_right(head, 180), link(Route.PASTE)), Style.GOLD)
        button(
            frame,
            Control(Command.MAKE_PUZZLE, cut_right(head, 180), self._new_draft),
            Style.CARD,
        )
        if not self._is_loaded:
            return
        if not (self.rows or self._has_removed or self._search.text or self._state):
            draw_empty_shelf(frame, body, Command.PASTE.icon, _HOW)
            return
        self._draw_filters(frame, cut_top(body, BUTTON - 4, GAP * 1.5))
        self._draw_foot(frame, cut_bottom(body.copy(), BUTTON - 4))
        if self.rows:
            self._shelf.draw(frame, body, list(self.rows))
        elif not (self._search.text or self._state):
            draw_empty_shelf(frame, body, Command.PASTE.icon, _HOW)
        else:
            draw_empty_shelf(frame, body, Command.SEARCH.icon, _("No puzzle of yours is like that."))

    def _draw_filters(self, frame: Frame, row: FRect) -> None:
        self._search.draw(frame, cut_left(row, row.w * 0.3), _("Title, author, kind, tier"))
        button(
            frame, Control(Command.SORT, cut_right(row, 140), self._next_sorting, label=self._sorting.value), Style.CARD
        )
        choice(frame, row, Command.SHOW_ONLY, _STATES, self._state, self._show_only, Style.NIGHT)

    def _draw_foot(self, frame: Frame, foot: FRect) -> None:
        count = len(self.rows)
        rows = list(self.rows.values())
        to_print = len(self._chosen) or count
        label = ngettext("Print {count}", "Print {count}", to_print)
        tip = _("Print those that you have chosen with a card's printer, or else all that are listed")
        control = Control(Command.PRINT, cut_left(foot, 124), self._print if to_print else None, label=label, tip=tip)
        button(frame, control, Style.GOLD if self._chosen else Style.CARD)
        if self._state is State.REMOVED:
            label = ngettext("Put back {count}", "Put back {count}", count)
            put_all_back = partial(self._set_listed, rows, is_listed=True) if count else None
            button(frame, Control(Command.PUT_BACK, cut_right(foot, 160), put_all_back, label=label), Style.PRIMARY)
            return
        label = ngettext("Remove {count}", "Remove {count}", count)
        forget = partial(self._remove, rows) if count else None
        button(frame, Control(Command.FORGET_LISTED, cut_right(foot, 140), forget, label=label), Style.CARD)
        if self._just_removed:
            put_back = partial(self._set_listed, self._just_removed, is_listed=True)
            button(frame, Control(Command.PUT_BACK, cut_right(foot, 112), put_back), Style.PRIMARY)
        elif self._has_removed:
            show = partial(self._show_only, State.REMOVED)
            button(frame, Control(Command.SHOW_REMOVED, cut_right(foot, 112), show), Style.NIGHT)
