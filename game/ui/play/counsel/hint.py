"""What the veteran would do in the player's place; or the champion, if that is his opponent."""

from collections.abc import Callable, Sequence
from typing import Any

import pygame

from game.ai import CHAMPION
from game.ai.deliberation import Deliberation
from game.engine.journal import answers_in
from game.rules.common.words import counted
from game.ui.hud import Action
from game.ui.kit import buttons
from game.ui.kit.buttons import Button
from game.ui.play.battle import Battle
from game.ui.play.counsel.case import Case
from game.ui.play.counsel.consulting import THINKING, Consultation
from game.ui.play.counsel.panel import Listing, Row, Standing
from game.ui.play.counsel.phrasebook import phrasebook_for
from game.ui.play.counsel.prospects import plan_in_words
from game.ui.play.keys import PLAY, bound
from game.ui.play.minds import Query, remembered
from game.ui.play.singling import piece_ordered

ADVISER = "veteran"
NOTHING_TO_DECIDE = "There is nothing for you to decide just now."
NOT_FIRST, NO_ORDER = "It would not begin with {}.", "It has no order for {}."
FOR_THE_PROMPT = 330  # units that are left below the panel


class Hint(Consultation):
    """The player's own controls stay in hand. `is_free` says that nothing else has the table."""

    def __init__(self, battle: Battle[Any], say: Callable[[str], None], is_free: Callable[[], bool]) -> None:
        super().__init__(battle.theatre, battle.session.minds)
        self._battle, self._say, self._is_free = battle, say, is_free
        self._book = phrasebook_for(self.theatre.match.ruleset)
        self._about: int | None = None  # the piece that was selected when it was asked

    @property
    def _adviser(self) -> str:
        return CHAMPION if CHAMPION in self.theatre.match.players else ADVISER

    def tools(self) -> Sequence[Action]:
        if not self.theatre.match.people:
            return ()
        refusal = "" if self._battle.asked and self._is_free() else NOTHING_TO_DECIDE
        return [bound("hint", "hint", "Hint", self.case is not None, refusal)]

    def handle(self, event: pygame.Event) -> bool:
        self._drop_if_stale()
        if self.case and PLAY.action(event) == "take-hint":
            return self.do("take-hint")
        return super().handle(event)

    def do(self, action: str) -> bool:
        if self.case and action in ("hint", "cancel"):
            self.dismiss()
        elif action == "hint":
            self._ask()
        elif action == "take-hint" and self.thought:
            answer = self.thought.chosen.answer
            self.dismiss()
            self._battle.answer(answer)
        else:
            return False
        return True

    def update(self, seconds: float) -> None:
        self._drop_if_stale()
        super().update(seconds)

    def rows_for(self, case: Case, thought: Deliberation) -> Sequence[Row]:
        """The prompt's own note on an option follows the reason, and says what it comes to."""
        options = case.choose.options
        notes = (
            dict(zip((each.key for each in options), self._battle.notes_on(case.choose), strict=False))
            if options
            else {}
        )
        best = f"It scores best of {counted(thought.count, 'answer')}" if thought.count > 1 else ""
        answer = thought.chosen.answer
        note = notes.get(str(answer), "") if options else self._book.upshot(case.state, case.choose, answer)
        chosen = (row for row in case.rows(thought) if row.standing is Standing.CHOSEN)
        return [
            row._replace(
                reason=". ".join(filter(None, (self._book.plainly(row.reason) or best, note))),
                score=None,
                starts_group=False,
            )
            for row in chosen
        ]

    def listing(self, case: Case) -> Listing:
        finish = buttons.BRASS if self.thought else buttons.DIMMED
        row = Button("cancel", "Close", "Esc"), Button("take-hint", "Do that", PLAY.key("take-hint"), finish)
        note = self._note_on(self.thought) if self.thought else THINKING
        title = f"What the {self._adviser} would do"
        return Listing(
            "Hint", title, case.choose.side, row, self.rows, self.lit, note=note, room_below=FOR_THE_PROMPT
        )

    def _note_on(self, thought: Deliberation) -> str:
        plan, ordered = plan_in_words(thought.prospects), piece_ordered(thought.chosen.answer)
        if self._about is None or self._about == ordered:
            return plan
        passed_over = NO_ORDER if ordered is None else NOT_FIRST
        return f"{passed_over.format(self.theatre.name(self._about))} {plan}".strip()

    def _ask(self) -> None:
        if not ((choose := self._battle.asked) and self._is_free()):
            self._say(NOTHING_TO_DECIDE)
            return
        game, ruleset = self._battle.session.game, self.theatre.match.ruleset
        opening = remembered(ruleset, self._adviser, game.actions, choose.side)
        case = Case(self.theatre, game.state, self.theatre.shown, choose)
        self.theatre.pointer.rest()
        is_setting_up = not self.theatre.rules.moment(game.state).round
        self._about = piece = None if is_setting_up else self._battle.selected_id
        focus = None if piece is None else self._book.focus_on(game.state, piece)
        answers = answers_in(game.actions[-1].entries)
        self.consult(case, Query(self._adviser, game.state, answers, opening, focus))

    def _drop_if_stale(self) -> None:
        if self.case and not (self.case.choose is self._battle.asked and self._is_free()):
            self.dismiss()
        elif self.case and self._about is not None and self._battle.selected_id not in (None, self._about):
            self._ask()
