"""A game: a ruleset's rules, run one after another by the resolver."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Generic, NamedTuple, Protocol, TypeVar

from msgspec import Struct

from game.engine.dice import DiceSource, Faces, ScriptError
from game.engine.journal import Answer, Entry, answers_in
from game.engine.requests import Choose, Event, Roll, Step
from game.engine.resolver import Resolution

S = TypeVar("S")
Seen = TypeVar("Seen", contravariant=True)


class Outcome(Struct, frozen=True):
    """How a game ended. With no winner it is a draw, unless the round limit left it unfinished."""

    winner: int | None
    cause: str
    unfinished: bool = False


class Ruleset(Protocol[S]):
    """All that the engine knows of a ruleset. Its state is frozen and holds what is still to be done."""

    def next_rule(self, state: S) -> Step[S] | None:
        """The next short rule, or None when the game is over."""

    def outcome(self, state: S) -> Outcome | None: ...

    def name(self, state: S, piece: int) -> str: ...


class Action(Struct, Generic[S], frozen=True):
    """One short rule: the state that it started from, and what the resolver has written since.

    An `edit` is no rule. A person changed the state, and its one entry says how.
    """

    before: S
    entries: list[Entry]
    edit: bool = False


class Place(NamedTuple):
    """A moment in a game: in this action, before this entry."""

    action: int
    entry: int = 0


class Player(Protocol[Seen]):
    def answer(self, state: Seen, choose: Choose) -> object: ...


class Game(Generic[S]):
    """Runs until someone has to decide. `state` is the state at the start of the rule in progress.

    With no dice source, or while `asks_for_dice`, it pauses at rolls as well. With `ask_always` it also
    asks needless questions. `past` holds the actions that led to the state that it starts from.
    """

    def __init__(
        self,
        ruleset: Ruleset[S],
        state: S,
        dice: DiceSource | None,
        ask_always: bool = False,
        past: Iterable[Action[S]] = (),
    ) -> None:
        self.ruleset = ruleset
        self.dice = dice
        self.ask_always = ask_always
        self.asks_for_dice = False
        self.actions = list(past)
        self._begin(state)

    @property
    def pending(self) -> Roll | Choose | None:
        return self._resolution.pending if self._resolution else None

    @property
    def outcome(self) -> Outcome | None:
        return None if self._resolution else self.ruleset.outcome(self.state)

    def entries(self) -> Iterator[Entry]:
        return (entry for action in self.actions for entry in action.entries)

    @property
    def end(self) -> Place:
        return Place(len(self.actions) - 1, len(self.actions[-1].entries))

    def advance(self) -> Choose | None:
        """Roll dice and pass over needless questions, up to the next real decision, if there is one."""
        while self.step():
            pass
        return self.pending if isinstance(self.pending, Choose) else None

    def step(self) -> bool:
        """Answer one request that needs no player. False if there is none."""
        request = self.pending
        if isinstance(request, Roll) and self.dice and not self.asks_for_dice:
            self.throw()
        elif isinstance(request, Choose) and request.needless and not self.ask_always:
            self.answer(request.default, automatic=True)
        else:
            return False
        return True

    def answer(self, answer: object, automatic: bool = False) -> None:
        """Raises a `Refusal`, and changes nothing, if the rules forbid the answer."""
        resolution = self._running()
        resolution.choose(answer, automatic)
        self._move_on(resolution)

    def throw(self) -> None:
        """Answer the pending roll from the game's own dice."""
        roll = self.pending
        assert isinstance(roll, Roll) and self.dice
        self.roll(self.dice.throw(roll.dice))

    def roll(self, faces: Faces, by_hand: bool = False) -> None:
        """Raises a `ScriptError`, and changes nothing, if the dice cannot show these faces."""
        resolution = self._running()
        resolution.roll(faces, by_hand)
        self._move_on(resolution)

    def repeat(self, entry: Answer) -> None:
        """Give an answer again. Raises a `ScriptError`, and changes nothing, if it does not fit."""
        resolution = self._running()
        resolution.repeat(entry)
        self._move_on(resolution)

    def play(self, players: Sequence[Player[S]]) -> None:
        while choose := self.advance():
            self.answer(players[choose.side].answer(self.state, choose))

    @property
    def is_between_rules(self) -> bool:
        """The rule in progress has had no answer, so `state` is up to date."""
        return self.pending is None or not answers_in(self.actions[-1].entries)

    def edit(self, state: S, note: Event) -> None:
        """Go on from a state that a person has made."""
        assert self.is_between_rules
        if self.pending:
            self.actions.pop()
        self.actions.append(Action(self.state, [note], edit=True))
        self._begin(state)

    def rewind(self, place: Place) -> bool:
        """Forget all from a place on.

        False if its action's answers no longer fit the rules. The game is then at the start of that action.
        """
        action = self.actions[place.action]
        if action.edit and place.entry:
            after = self.actions[place.action + 1 :]
            del self.actions[place.action + 1 :]
            self._begin(after[0].before if after else self.state)
            return True
        return self.take_up(place.action, action.before, answers_in(action.entries[: place.entry]))

    def take_up(self, number: int, before: S, answers: Iterable[Answer]) -> bool:
        """Run an action again from its snapshot. False if the answers do not fit, and so are left out."""
        del self.actions[number:]
        self._begin(before)
        try:
            for answer in answers:
                self.repeat(answer)
        except ScriptError:
            self.take_up(number, before, ())
            return False
        return True

    def _running(self) -> Resolution[S]:
        if self._resolution is None:
            raise ScriptError("the game is over")
        return self._resolution

    def _move_on(self, resolution: Resolution[S]) -> None:
        if resolution.pending is None:
            self._begin(resolution.result)

    def _begin(self, state: S) -> None:
        """Start rules until one needs an answer. A rule that wrote nothing leaves no action behind."""
        self._resolution: Resolution[S] | None = None
        self.state = state
        while (rule := self.ruleset.next_rule(self.state)) is not None:
            resolution = Resolution(rule)
            if resolution.entries or resolution.pending:
                self.actions.append(Action(self.state, resolution.entries))
            if resolution.pending:
                self._resolution = resolution
                return
            self.state = resolution.result
