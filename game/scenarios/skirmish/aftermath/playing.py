"""Plays an aftermath lesson through the campaign's own rules."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.engine.game import Action
from game.engine.journal import Entry, rules_named
from game.engine.requests import Choose
from game.files.errors import within
from game.files.names import known_name, slug
from game.files.typed import convert
from game.rules import rulebook
from game.rules.campaign.battles import Report
from game.rules.campaign.ruleset import CAMPAIGN
from game.rules.campaign.season import Season, Task
from game.rules.campaign.trading import Order
from game.scenarios.lessons.prompting import Prompter
from game.scenarios.lessons.script import Cue
from game.scenarios.lessons.showing import Showing
from game.scenarios.lessons.stagers import with_ids
from game.scenarios.lessons.telling import retold
from game.scenarios.skirmish.aftermath.expecting import check_expectations
from game.scenarios.skirmish.aftermath.lesson import Account, AftermathLesson
from game.scenarios.skirmish.aftermath.staging import named, report_of, stage

NAMING_KEYS = ("who", "joins", "master")
KEYS_OF_IDS = ("item", "type", "handles", "skill")


class Decision(NamedTuple):
    question: Choose
    key: str
    task: Task  # of the rule that asks


class Aftermath(Showing, frozen=True):
    """The entries of its `actions` begin with those of its scenes."""

    lesson: AftermathLesson
    actions: Sequence[Action[Season]]
    end: Season  # after the last scene
    decisions: Sequence[Decision | None]  # of each step

    @property
    def cues(self) -> Sequence[Cue]:
        return self.lesson.steps

    @property
    def start(self) -> Season:
        return self.actions[0].before

    def name(self, piece: int) -> str:
        return CAMPAIGN.name(self.end, piece)


def play_aftermath(lesson: AftermathLesson, beside: Path) -> Aftermath:
    """Raises `BadInput` unless the dice fit exactly, the rules fire and the result is as expected."""
    director = _Director(stage(lesson, beside), lesson.battle)
    scenes = director.scenes_of(lesson.steps)
    actions = retold(director.game, director.rebuffs)
    aftermath = Aftermath(lesson, scenes, actions, director.state, director.decisions)
    aftermath.check_shown()
    check_expectations(lesson, aftermath.end)
    return aftermath


class _Director(Prompter[Cue]):
    """Orders are the market's, and `until` names a rule. The first battle goes as the lesson says."""

    def __init__(self, start: Season, account: Account) -> None:
        super().__init__(CAMPAIGN, start)
        self.decisions: list[Decision | None] = []
        self._account = account

    def play(self, cue: Cue) -> list[Entry]:
        self.decisions.append(None)
        return super().play(cue)

    def _answer(self, choose: Choose, answer: str) -> str:
        task = self.game.state.agenda[0]
        self.decisions[-1] = Decision(choose, key := super()._answer(choose, answer), task)
        return key

    def _read(self, written: dict[str, Any]) -> object:
        tidy = {
            key: slug(str(value)) if slug(key) in KEYS_OF_IDS else value for key, value in written.items()
        }
        by_ids = with_ids(tidy, NAMING_KEYS, lambda name: named(self.game.state, name).id)
        return convert(by_ids, Order)  # type: ignore[arg-type]

    def _is_due(self, cue: Cue, choose: Choose, order: Order) -> bool:
        """An order for a warrior waits for his own warband's market."""
        ids = (id for key in NAMING_KEYS if (id := getattr(order, key, None)) is not None)
        people = self.game.state.people
        return choose.shape is Order and all(people[id].side == choose.side for id in ids)

    def _is_a_question(self, choose: Choose) -> bool:
        return super()._is_a_question(choose) and not choose.needless

    def _pass_over(self, choose: Choose) -> None:
        if choose.shape is Report and len(self.game.state.battles) == 1:
            with within("battle"):
                choose = replace(choose, default=report_of(self.game.state, self._account))
        super()._pass_over(choose)

    def _close(self, cue: Cue) -> list[Entry]:
        """A rule in progress first gets the answers that nobody would be asked for."""
        game = self.game
        while isinstance(game.pending, Choose) and game.pending.needless and not game.is_between_rules:
            self._pass_over(game.pending)
        if cue.until:
            self.catch_up(up_to_date=False)
            rule, told = known_name(cue.until, rulebook.rules(), "rule"), self.actions_told
            since = told if game.is_between_rules else told - 1
            self._run_on(lambda: self._ruled(rule, since) is not None, f"a ruling of {rule}")
            self.tell_of(self._ruled(rule, since) or 0)
        return self.news(up_to_date=False)

    def _ruled(self, rule: str, since: int) -> int | None:
        """How many actions it takes to reach the end of the next in which a rule fires."""
        finished = self.game.actions[since : None if self.game.pending is None else -1]
        fires = (any(rule in rules_named(entry) for entry in each.entries) for each in finished)
        return next((count for count, does in enumerate(fires, since + 1) if does), None)
