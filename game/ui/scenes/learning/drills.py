"""The page before and after a round of drills. The next round is made while it is open."""

from collections.abc import Callable
from functools import partial
from random import Random

from pygame import FRect

from game.background.jobs import Job, Urgency
from game.hints.techniques import TECHNIQUES
from game.progression.drills import Drill
from game.progression.progress import Progress
from game.progression.town import ANSWERS_A_FIREFLY
from game.review.questions import Question, all_questions, question_of, question_on
from game.review.rounds import ROUND_LENGTH, Answer, ShippedDrill, own_drills, plan_round
from game.rules.puzzle import Puzzle
from game.rules.turning import TURNINGS
from game.ui import routes
from game.ui.commands import Command
from game.ui.context import Context
from game.ui.graphics import sprites
from game.ui.graphics.layout import centred, cut_bottom, cut_top, inset
from game.ui.graphics.theme import BODY, GAP, HEADING, PAD, TITLE
from game.ui.scenes.base.pages import Page
from game.ui.scenes.learning.drill_round import draw_answers
from game.ui.town.guide import Mood, draw_guide
from game.ui.widgets.buttons import Style, button
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.words import Words, _, ngettext

_MAKING_SECONDS = 90


class DrillsScene(Page):
    def __init__(self, context: Context, kind: str, technique: str, random: Random) -> None:
        super().__init__(context)
        self.district = kind
        self._technique = technique
        self._random = random
        self._answers: list[Answer] = []  # Of the last round.
        self._questions: list[tuple[Question, Drill | None]] = []
        self._job: Job | None = None
        self._is_planned = False
        self._is_closed = False

    def update(self) -> None:
        """The latest win's study comes first, as it may add drills."""
        store = self.context.store
        if self._is_planned or store.progress.current in store.progress.to_study:
            return
        self._is_planned = True
        plan = plan_round(self.district, self._technique, store.progress, self.context.clock.today, self._random)

        def read_puzzles() -> dict[str, Puzzle]:
            games = (store.load_game(each.key) for each in plan if isinstance(each, Drill))
            return {game.puzzle.key: game.puzzle for game in games if game}

        store.io_tasks.run(read_puzzles, partial(self._make, plan))

    def _maker_of(self, drill: Drill | ShippedDrill, puzzles: dict[str, Puzzle]) -> Callable[[], Question | None]:
        turning = self._random.choice(TURNINGS)
        if isinstance(drill, Drill):
            return partial(question_of, drill, puzzles.get(drill.key), turning)
        return partial(question_on, drill.technique, drill.entry, turning)

    def _make(self, plan: list[Drill | ShippedDrill], puzzles: dict[str, Puzzle]) -> None:
        if not self._is_closed:
            work = partial(all_questions, [self._maker_of(drill, puzzles) for drill in plan])
            job = Job(work, partial(self._take, plan), lambda: None, Urgency.AWAITED, _MAKING_SECONDS)
            self._job = self.context.jobs.submit(job)

    def _take(self, plan: list[Drill | ShippedDrill], questions: list[Question | None]) -> None:
        own = [drill if isinstance(drill, Drill) else None for drill in plan]
        self._questions = [(question, drill) for question, drill in zip(questions, own) if question]
        lost = [drill.name for question, drill in zip(questions, own) if drill and not question]

        def forget(progress: Progress) -> None:
            progress.drills = {name: drill for name, drill in progress.drills.items() if name not in lost}

        if lost:  # Their games are gone.
            self.context.store.update(forget)
        self._is_planned = bool(self._questions) or not lost

    def _start(self) -> None:
        questions = self._questions
        self._questions = []
        self._answers = []
        self._is_planned = False
        self.context.go(routes.DrillRound(questions, self._answers))

    def close(self) -> None:
        self._is_closed = True
        self.context.jobs.cancel(self._job)

    def _about(self) -> Words:
        if self._technique:
            return TECHNIQUES[self._technique].lesson
        due = len(own_drills("", self.context.store.progress, self.context.clock.today))
        if due:
            return ngettext(
                "{count} is a place where you were stuck. It comes back until you see it at once.",
                "{count} are places where you were stuck. They come back until you see them at once.",
                due,
            )
        return _("Places where you get stuck come back here. None is due, so these are on your newest tricks.")

    def draw(self, frame: Frame) -> None:
        title = TECHNIQUES[self._technique].title if self._technique else Command.DRILLS.label
        _head, body = self.draw_head(frame, title, 760)
        card = centred(body, 520, 440).move_to(top=body.y)
        frame.card(card)
        inner = inset(card, PAD * 1.5)
        start = self._start if self._questions else None
        label = (_("Another round") if self._answers else _("Start")) if start else _("Getting ready…")
        if self._answers:
            button(
                frame, Control(Command.NEXT, centred(cut_bottom(inner, 40), 280, 40), start, label=label), Style.QUIET
            )
            done = Control(Command.DONE, centred(cut_bottom(inner, 56, PAD), 280, 56), self.back)
            button(frame, done, Style.GOLD, size=HEADING + 2)
            self._draw_result(frame, inner)
            return
        place = centred(cut_bottom(inner, 56, PAD), 280, 56)
        button(frame, Control(Command.NEXT, place, start, label=label), Style.GOLD, "play", HEADING + 2)
        poster = cut_top(inner, 150, PAD)
        frame.box(poster, frame.theme.night, 12)
        frame.place(sprites.illustration("drills", frame.pixels(120)), poster.center)
        words = _("{count} boards, one move each", count=ROUND_LENGTH)
        frame.text(words, cut_top(inner, 34).center, TITLE - 2, bold=True, anchor="center", width=inner.w)
        frame.paragraph(self._about(), inner, BODY + 2, frame.theme.muted, centred=True)

    def _draw_result(self, frame: Frame, space: FRect) -> None:
        right = len([answer for answer in self._answers if answer.is_right])
        draw_guide(
            frame, cut_top(space, 120).center, 116, Mood.CHEERING if 2 * right >= len(self._answers) else Mood.CALM
        )
        words = _("{right} of {asked} right", right=right, asked=len(self._answers))
        frame.text(words, cut_top(space, 40).center, TITLE + 4, bold=True, anchor="center", width=space.w)
        draw_answers(frame, cut_top(space, 36, 2 * GAP), self._answers, len(self._answers))
        words = _("Every {count} right answers bring a firefly to the town.", count=ANSWERS_A_FIREFLY)
        if right > int(self.context.store.progress.totals.get("drills", 0)) % ANSWERS_A_FIREFLY:
            words = _("Your answers have brought fireflies to the town!")
        frame.paragraph(words, space, BODY + 2, frame.theme.muted, centred=True)
