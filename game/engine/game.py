"""A game: a ruleset's rules, run one after another by the resolver."""

from collections.abc import Collection, Iterator, Sequence
from typing import Generic, Protocol, TypeVar

from msgspec import Struct

from game.engine.dice import DiceSource
from game.engine.journal import Chosen, Entry, Rolled
from game.engine.requests import Choose, Roll, Step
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
    """One short rule: the state that it started from, and what the resolver has written since."""

    before: S
    entries: list[Entry]


class Player(Protocol[Seen]):
    def answer(self, state: Seen, choose: Choose) -> object: ...


class Game(Generic[S]):
    """Runs until someone has to decide. `state` is the state at the start of the rule in progress.

    With no dice source it pauses at rolls as well. With `ask_always` it also asks needless questions.
    """

    def __init__(
        self, ruleset: Ruleset[S], state: S, dice: DiceSource | None, ask_always: bool = False
    ) -> None:
        self.ruleset = ruleset
        self.dice = dice
        self.ask_always = ask_always
        self.actions: list[Action[S]] = []
        self._begin(state)

    @property
    def pending(self) -> Roll | Choose | None:
        return self._resolution.pending if self._resolution else None

    @property
    def outcome(self) -> Outcome | None:
        return None if self._resolution else self.ruleset.outcome(self.state)

    def entries(self) -> Iterator[Entry]:
        return (entry for action in self.actions for entry in action.entries)

    def advance(self) -> Choose | None:
        """Roll dice and pass over needless questions, up to the next real decision, if there is one."""
        while self.step():
            pass
        return self.pending if isinstance(self.pending, Choose) else None

    def step(self) -> bool:
        """Answer one request that needs no player. False if there is none."""
        request = self.pending
        if isinstance(request, Roll) and self.dice:
            self.repeat(Rolled(request, self.dice.throw(request.dice)))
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

    def repeat(self, entry: Entry) -> None:
        """Give the answer that a journal entry holds."""
        resolution = self._running()
        resolution.repeat(entry)
        self._move_on(resolution)

    def play(self, players: Sequence[Player[S]]) -> None:
        while choose := self.advance():
            self.answer(players[choose.side].answer(self.state, choose))

    def can_undo(self, sides: Collection[int]) -> bool:
        """Whether the last decision was one of these sides', with no die rolled since."""
        return self._last_decision(sides) is not None

    def undo(self, sides: Collection[int]) -> None:
        if (place := self._last_decision(sides)) is None:
            return
        action_index, entry_index = place
        action = self.actions[action_index]
        del self.actions[action_index:]
        self._begin(action.before)
        for entry in action.entries[:entry_index]:
            self.repeat(entry)

    def _last_decision(self, sides: Collection[int]) -> tuple[int, int] | None:
        for action_index in reversed(range(len(self.actions))):
            entries = self.actions[action_index].entries
            for entry_index, entry in reversed(list(enumerate(entries))):
                if isinstance(entry, Rolled):
                    return None
                if isinstance(entry, Chosen) and not entry.automatic:
                    return (action_index, entry_index) if entry.side in sides else None
        return None

    def _running(self) -> Resolution[S]:
        if self._resolution is None:
            raise RuntimeError("the game is over")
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
