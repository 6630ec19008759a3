"""A campaign's journal, cut into the pieces that are told one at a time."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.campaign.journal import Line
from game.engine.dice import Faces
from game.engine.journal import Rolled
from game.engine.requests import Choose, Event, Roll
from game.rules.campaign.pit import PIT_FIGHTER
from game.rules.campaign.season import PLAYER, Do, Season, Task

STEPS = {
    "injuries": (Do.STABLE, Do.INJURE, Do.CAPTIVES, Do.REGROUP),
    "experience": (Do.EXPERIENCE, Do.ADVANCE),
    "rewards": (Do.REWARDS,),
    "exploring": (Do.EXPLORE, Do.FIND),
    "wyrdstone": (Do.SELL,),
    "upkeep": (Do.UPKEEP,),
    "market": (Do.MARKET, Do.MAKE_READY),
}
OTHER_STEPS = {Do.MUSTER: "muster", Do.FIGHT: "the battle"}
MOST_THROWS = 4  # that lie on the table at once
DEALINGS = (Do.SELL, Do.MARKET)
IN_CAMP = (Do.BEGIN_ROUND, Do.END_ROUND)


class Telling(NamedTuple):
    """Rolls about one warrior, and what came of them. It ends at line `end` of the journal."""

    lines: tuple[Line, ...]
    end: int

    @property
    def step(self) -> Do:
        return self.lines[0].step

    @property
    def rolls(self) -> list[Rolled]:
        return [line.entry for line in self.lines if isinstance(line.entry, Rolled)]

    @property
    def events(self) -> list[Event]:
        return [line.entry for line in self.lines if isinstance(line.entry, Event)]

    @property
    def people(self) -> list[int]:
        return list(dict.fromkeys(who for line in self.lines if (who := about(line.entry)) is not None))

    @property
    def is_worth_a_pause(self) -> bool:
        """The camp tells its own news, and the player knows what he has just bought or sold."""
        if self.step is Do.MUSTER:
            return bool(self.people)
        return bool(self.rolls) if self.step in DEALINGS else self.step not in IN_CAMP

    def leads_to(self, task: Task, request: Roll | Choose) -> bool:
        """Whether the request is more of the same business."""
        is_same_step = (self.step, self.lines[0].side) == (task.do, task.side)
        return is_same_step and about(request) in (None, *self.people[-1:])

    def takes(self, line: Line) -> bool:
        """Dice that follow a verdict begin another telling."""
        last = self.lines[-1]
        if (last.round, last.side, last.step) != (line.round, line.side, line.step):
            return False
        if isinstance(line.entry, Event):
            is_apart = line.step is Do.MARKET and isinstance(last.entry, Event)
            return not (is_apart or (self.rolls and (line.step is Do.FIGHT or self._is_anothers(line))))
        if isinstance(last.entry, Event):
            return line.step is Do.FIND and not self.rolls
        is_full = line.step is Do.FIGHT and len(self.rolls) == MOST_THROWS  # nobody throws these one by one
        return not (is_full or self._is_anothers(line))

    def _is_anothers(self, line: Line) -> bool:
        return bool(self.people) and about(line.entry) not in (None, *self.people)


def about(entry: Rolled | Roll | Choose | Event) -> int | None:
    """The warrior whom it concerns."""
    request = entry.roll if isinstance(entry, Rolled) else entry
    return next((each for each in (request.who, request.whom) if each not in (None, PIT_FIGHTER)), None)


def step_name(do: Do) -> str:
    return next((name for name, dos in STEPS.items() if do in dos), OTHER_STEPS.get(do, "camp"))


def tellings(journal: Sequence[Line], season: Season, side: int = PLAYER) -> list[Telling]:
    """Of a warband's own business, and of what passes between it and its enemy."""
    enemies = {each.round: each.enemy_of(side) for each in season.battles if side in each.sides}
    told: list[Telling] = []
    for end, line in enumerate(journal, 1):
        is_shared = line.step in (Do.MUSTER, Do.FIGHT, Do.CAPTIVES) and line.side == enemies.get(line.round)
        if line.side != side and not is_shared:
            continue
        earlier = told.pop().lines if told and told[-1].takes(line) else ()
        told.append(Telling((*earlier, line), end))
    return told


def hand_in(lines: Iterable[Line]) -> Faces:
    """The dice of the last exploration, lowest first, less those that were dropped or rolled again."""
    hand: list[int] = []
    for line in (each for each in lines if each.step is Do.EXPLORE):
        if is_put_by := line.answer.isdigit() and int(line.answer) in hand:
            hand.remove(int(line.answer))
        if isinstance(line.entry, Rolled):
            hand = [*(hand if is_put_by else ()), *line.entry.faces]
    return tuple(sorted(hand))
