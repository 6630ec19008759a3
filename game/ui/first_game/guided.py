"""A skirmish that keeps to a story: it loads the dice, plays the foe, and refuses what would spoil it."""

import math
from collections.abc import Iterable
from typing import Any, Self

from game.engine.game import Action, Game, Place
from game.engine.journal import Chosen, answers_in
from game.engine.requests import Choose, Refusal, Roll, refusal_of
from game.rules.skirmish.orders import EndPhase, Hold, Move, TakeLead
from game.rules.skirmish.ruleset import SKIRMISH
from game.rules.skirmish.state import State
from game.scenarios.skirmish.system import SkirmishStager
from game.ui.first_game.errands import Errand, errand_for
from game.ui.first_game.story import Step, Story

MOST_TURNS = 50  # in which the story must be able to end
ARRIVED = 0.1  # inches
ALIKE = ((Move, TakeLead), (EndPhase, Hold))  # orders of which one will do for the other


class GuidedGame(Game[State]):
    """How far the story has come is read from the game's own states, so an undo or a record needs no more.

    The player may give any order of the kind that is wanted, so long as a rehearsal can still win from there.
    """

    def __init__(self, story: Story, state: State | None = None, past: Iterable[Action[State]] = ()) -> None:
        self.story = story
        super().__init__(SKIRMISH, state or story.opening, dice=None, past=past)

    @classmethod
    def following(cls, story: Story, game: Game[Any]) -> Self:
        """A game of its own, that stands where another does."""
        *past, last = game.actions
        twin = cls(story, last.before, past)
        twin.take_up(len(past), last.before, answers_in(last.entries))
        return twin

    @property
    def openings(self) -> list[Place]:
        """Where each step began, of those reached. Once the story is told there is one more."""
        found, steps, hero = [Place(0)], self.story.steps, self.story.hero
        for number, state in enumerate([*(action.before for action in self.actions), self.state]):
            while len(found) <= len(steps) and steps[len(found) - 1].until.is_met(state, state.models[hero]):
                found.append(Place(number))
        return found

    @property
    def story_step(self) -> Step:
        steps = self.story.steps
        return steps[min(len(self.openings), len(steps)) - 1]

    @property
    def first_try(self) -> Place | None:
        """The player's first order in the present step, if he has given one."""
        since = self.openings[-1].action
        for number, action in enumerate(self.actions[since:], since):
            for place, entry in enumerate(action.entries):
                if isinstance(entry, Chosen) and not entry.automatic:
                    return Place(number, place)
        return None

    def errand(self, choose: Choose) -> Errand:
        return errand_for(self.story, self.story_step, self.state, choose)

    def step(self) -> bool:
        request = self.pending
        if isinstance(request, Roll):
            self.roll(self.story.faces_for(self.story_step, self.state, request), by_hand=True)
        elif request and not request.needless and request.side not in self.story.match.people:
            self.answer(self._foes_answer(request), automatic=True)
        else:
            return super().step()
        return True

    def answer(self, answer: object, automatic: bool = False) -> None:
        if not automatic and isinstance(self.pending, Choose):
            self._vet_for_the_story(self.pending, answer)
        super().answer(answer, automatic)

    def can_be_won(self, *answers: object) -> bool:
        """Whether the rest of the story follows, if after these answers the player does as he is told."""
        rehearsal, given = self.following(self.story, self), list(answers)
        while (request := rehearsal.pending) and rehearsal.state.turn < self.state.turn + MOST_TURNS:
            if not rehearsal.step() and isinstance(request, Choose):
                rehearsal.answer(given.pop(0) if given else rehearsal.errand(request).answer, automatic=True)
        return len(rehearsal.openings) > len(self.story.steps)

    def _vet_for_the_story(self, choose: Choose, answer: object) -> None:
        """The rules have the first word."""
        choose.plan(answer)
        wanted, words = self.errand(choose).answer, self.story.script.words
        if answer == wanted:
            return
        kinds = next((kinds for kinds in ALIKE if isinstance(wanted, kinds)), type(wanted))
        if choose.options or not isinstance(answer, kinds):
            raise Refusal("", words.not_now)
        if not self.can_be_won(answer):
            raise Refusal("", words.dead_end)

    def _foes_answer(self, choose: Choose) -> object:
        written = () if choose.options else self.story_step.foe
        orders = (SkirmishStager().order(self.state, each) for each in written)
        return next((order for order in orders if self._is_due(choose, order)), choose.default)

    def _is_due(self, choose: Choose, order: Any) -> bool:
        if refusal_of(choose.plan, order):
            return False
        return not isinstance(order, Move) or math.dist(self.state.models[order.model].at, order.to) > ARRIVED
