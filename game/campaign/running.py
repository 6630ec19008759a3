"""A campaign in play. It writes itself down after every roll and answer, before anybody has seen it."""

from collections.abc import Sequence
from enum import Enum, auto
from pathlib import Path
from typing import Protocol

from game.ai import LEVELS
from game.ai.campaign.steward import STEWARD
from game.campaign.entering import entrants
from game.campaign.file import Saved, Terms, read_campaign, seal_on, write_campaign
from game.campaign.fixtures import Bout, Fixture
from game.campaign.journal import Line, closing_rolls, lines_of, seasons_before_lines
from game.engine.dice import SeededDice
from game.engine.game import Action, Game
from game.engine.journal import answers_in
from game.engine.record import StoredEvent, StoredRoll, recalled_entry, stored_entry
from game.engine.requests import Choose, Event, Roll
from game.files.errors import BadInput
from game.files.names import known_name
from game.rules.campaign import rounds
from game.rules.campaign.reporting import report_of
from game.rules.campaign.ruleset import CAMPAIGN
from game.rules.campaign.season import PLAYER, Do, Season, Task
from game.rules.skirmish.state import State
from game.scenarios.records.record import blamed_on
from game.scenarios.skirmish.warbands import Warband

CHANGED = "A rule has been corrected since this was saved, so the ruling that was in progress starts again."
OVERTAKEN = (
    "It has gone on in another window, so nothing that is done here is kept. Leave, and open it again."
)


class Wait(Enum):
    """What a campaign is waiting for."""

    ROLL = auto()  # `throw`
    CHOICE = auto()  # `answer`, with the key of an option
    MARKET = auto()  # `answer`, with an order
    BATTLE = auto()  # `conclude`, when the `fixture` has been played
    RIVALS_BATTLE = auto()  # likewise
    TICK = auto()  # `tick`: it is a rival's business, or a question with only one answer
    NOTHING = auto()  # it is over


class Fought(Protocol):
    """A game that has ended, or its record."""

    @property
    def state(self) -> State: ...

    @property
    def actions(self) -> Sequence[Action[State]]: ...


class Campaign:
    """With no `path` it is not kept. `trouble` says why the last save failed, if it did."""

    def __init__(self, saved: Saved, path: Path | None = None) -> None:
        self.terms, self.path, self.trouble = saved.terms, path, ""
        self._seal = ""  # of the file, as it was last read or written here
        self._dice = SeededDice(saved.terms.seed, saved.dice_drawn)
        self._game = Game(CAMPAIGN, saved.season, self._dice)
        self._past, self.seen = list(saved.journal), saved.seen
        self._seasons: list[Season] = []  # before each of the latest lines of `_past`; no file has them
        answers = answers_in(map(recalled_entry, saved.answers))
        self.notice = "" if self._game.take_up(0, saved.season, answers) else CHANGED
        if self.notice:
            thrown = sum(each.dice.count for each in saved.answers if isinstance(each, StoredRoll))
            self._game.dice = self._dice = SeededDice(saved.terms.seed, saved.dice_drawn - thrown)
            self.seen = min(self.seen, len(saved.journal))
        self._file_away()

    @classmethod
    def begin(
        cls, warband: Warband, rivals: int, goal: int, terms: Terms, path: Path | None = None
    ) -> "Campaign":
        known_name(terms.level, LEVELS, "AI level")
        season = rounds.opening(entrants(warband, rivals, terms.seed), goal)
        campaign = cls(Saved(terms, 0, season, (), ()), path)
        campaign.save()
        return campaign

    @classmethod
    def open(cls, path: Path) -> "Campaign":
        seal = seal_on(path)  # first, so that a save made meanwhile counts as another window's
        saved = read_campaign(path)
        with blamed_on(path, "campaign"):
            campaign = cls(saved, path)
        campaign._seal = seal
        return campaign

    @property
    def is_overtaken(self) -> bool:
        """Another window has saved it since this one did. To save over that would take back its rolls."""
        return self.path is not None and seal_on(self.path) not in ("", self._seal)

    @property
    def season(self) -> Season:
        """With all that the rule in progress has announced."""
        events = (each for action in self._game.actions for each in action.entries if isinstance(each, Event))
        return self._game.state.showing(thing for event in events for thing in event.evidence)

    @property
    def pending(self) -> Roll | Choose | None:
        return self._game.pending

    @property
    def task(self) -> Task | None:
        """The rule in progress."""
        return self._game.state.agenda[0] if self.pending else None

    @property
    def journal(self) -> list[Line]:
        """Of this round and the last, for every warband."""
        return self._past + [line for action in self._game.actions for line in lines_of(action)]

    @property
    def waits_for(self) -> Wait:
        request, task = self.pending, self.task
        if request is None or task is None:
            return Wait.NOTHING
        if task.do is Do.FIGHT:
            return Wait.BATTLE if task.side == PLAYER else Wait.RIVALS_BATTLE
        if isinstance(request, Roll):
            return Wait.ROLL if task.side == PLAYER else Wait.TICK
        if request.side != PLAYER or request.needless:
            return Wait.TICK
        return Wait.MARKET if task.do is Do.MARKET else Wait.CHOICE

    @property
    def fixture(self) -> Fixture:
        return Fixture.of(self.season, self.terms)

    def season_at(self, lines: int) -> Season:
        """After so many lines of the journal, or as near to that as is known since it was opened."""
        known = self._seasons + [
            each for action in self._game.actions for each in seasons_before_lines(action)
        ]
        unknown = len(self._past) - len(self._seasons)
        return next(iter(known[max(0, lines - unknown) :]), None) or self.season

    def name(self, piece: int) -> str:
        return CAMPAIGN.name(self.season, piece)

    def see(self, lines: int) -> None:
        """The player has been shown so many lines of the journal."""
        if lines > self.seen:
            self.seen = lines
            self.save()

    def throw(self) -> None:
        self._game.throw()
        self._moved_on()

    def answer(self, answer: object) -> None:
        """Raises a `Refusal`, and changes nothing, if the rules forbid it."""
        self._game.answer(answer)
        self._moved_on()

    def advice(self) -> object:
        """The AI's answer to the question in hand."""
        assert isinstance(self.pending, Choose)
        return STEWARD.answer(self.season, self.pending)

    def conclude(self, battle: Fought) -> None:
        before, report = self._game.state, report_of(self.season, battle.state)
        self._game.answer(report)
        for rolled in closing_rolls(battle.actions):
            self._past.append(Line.of(before, rolled))
            self._seasons.append(before)
        self._moved_on()

    def tick(self) -> None:
        """One request that is none of the player's. They always go the same way, so a run is saved once."""
        if not self._game.step():
            self._game.answer(self.advice())
        self._file_away()
        if self.waits_for is not Wait.TICK:
            self.save()

    def delegate(self) -> None:
        """Whatever it waits for is done by the dice or the AI."""
        match self.waits_for:
            case Wait.ROLL:
                self.throw()
            case Wait.CHOICE | Wait.MARKET:
                self.answer(self.advice())
            case Wait.BATTLE | Wait.RIVALS_BATTLE:
                (bout := Bout(self.fixture)).fight()
                self.conclude(bout.game)
            case Wait.TICK:
                self.tick()

    def saved(self) -> Saved:
        entries = (stored_entry(entry) for action in self._game.actions for entry in action.entries)
        answers = tuple(each for each in entries if not isinstance(each, StoredEvent))
        return Saved(self.terms, self._dice.drawn, self._game.state, answers, tuple(self._past), self.seen)

    def save(self) -> None:
        """The game goes on if it cannot."""
        if self.is_overtaken:
            self.trouble = OVERTAKEN
            return
        try:
            if self.path:
                self._seal = write_campaign(self.path, self.saved())
            self.trouble = ""
        except BadInput as error:
            self.trouble = str(error)

    def _moved_on(self) -> None:
        self._file_away()
        self.save()

    def _file_away(self) -> None:
        """Rules that are over go into the journal, so the game holds only the one in progress."""
        actions = self._game.actions
        while len(actions) > bool(self.pending):
            self._past += lines_of(action := actions.pop(0))
            self._seasons += seasons_before_lines(action)
        recent = [line for line in self._past if line.round >= self._game.state.round - 1]
        self._past, self.seen = recent, max(0, self.seen - (len(self._past) - len(recent)))
        del self._seasons[: max(0, len(self._seasons) - len(recent))]
