"""One moment of the aftermath, as the table shows it."""

from typing import NamedTuple

from game.campaign.journal import Line
from game.engine.dice import Dice, Faces
from game.engine.journal import Rolled, worded
from game.engine.requests import Choose, Roll
from game.rules.campaign import tables
from game.rules.campaign.exploring import find_for
from game.rules.campaign.pit import PIT_FIGHTER
from game.rules.campaign.season import PLAYER, Do, Season
from game.rules.common.words import counted
from game.ui.campaign.felt import Throw
from game.ui.campaign.teller import Teller
from game.ui.campaign.telling import MOST_THROWS, Telling, about, hand_in
from game.ui.campaign.umpiring import cast_of
from game.ui.kit import text

HEADLINES = {
    Do.MUSTER: "The muster",
    Do.FIGHT: "Pay and loot",
    Do.STABLE: "The horse lines",
    Do.INJURE: "The wounded",
    Do.CAPTIVES: "Captives",
    Do.REGROUP: "Closing the ranks",
    Do.EXPERIENCE: "Lessons of the day",
    Do.ADVANCE: "An advance",
    Do.REWARDS: "The spoils",
    Do.EXPLORE: "Into the ruins",
    Do.FIND: "A find",
    Do.SELL: "Selling wyrdstone",
    Do.UPKEEP: "Pay day",
    Do.MARKET: "At the market",
    Do.MAKE_READY: "Making ready",
}


class Scene(NamedTuple):
    """`fresh` waits to be seen, and `asked` to be rolled or chosen. With neither, others are busy."""

    season: Season
    step: Do
    fresh: tuple[Telling, ...]
    asked: Roll | Choose | None
    hand: Faces = ()
    advised: object = None
    tumble: int = 0

    @classmethod
    def of(cls, teller: Teller) -> "Scene":
        task, fresh = teller.campaign.task, () if teller.is_hurrying else tuple(teller.fresh)
        if fresh or (teller.told and not teller.asked):
            step = (fresh or teller.told)[-1].step
        else:
            step = task.do if task else Do.END_ROUND
        lines: list[Line] = [line for each in teller.told for line in each.lines]
        hand = hand_in(line for line in lines if line.round == teller.season.round)
        return cls(teller.season, step, fresh, teller.asked, hand)

    @property
    def is_a_summary(self) -> bool:
        return len(self.fresh) > 1

    @property
    def is_the_result(self) -> bool:
        return self.step is Do.FIGHT and len(self.fresh) == 1 and bool(self.fresh[0].events)

    @property
    def is_a_duel(self) -> bool:
        requests = [rolled.roll for each in self.fresh for rolled in each.rolls] + [self.asked]
        return any(each and PIT_FIGHTER in (each.who, each.whom) for each in requests)

    @property
    def headline(self) -> str:
        if self.is_the_result:
            winner = self.season.battle.reported.winner
            return "A draw" if winner is None else "Victory" if winner == PLAYER else "Defeat"
        if self.is_a_summary:
            return "What came of it"
        return "In the pit" if self.is_a_duel else HEADLINES.get(self.step, "")

    @property
    def who(self) -> int | None:
        """The warrior concerned, if there is just one."""
        if self.asked and (who := about(self.asked)) is not None:
            return who
        people = [who for each in self.fresh for who in each.people]
        return people[0] if len(set(people)) == 1 or (people and self.step is Do.INJURE) else None

    @property
    def prompt(self) -> str:
        asked, name = self.asked, cast_of(self.season).name
        return worded(asked.prompt, asked.who, asked.whom, name) if isinstance(asked, Choose) else ""

    @property
    def throws(self) -> list[Throw]:
        """The last few that were made, and the one that is due."""
        made = [] if self.is_a_summary else [self._made(each) for t in self.fresh for each in t.rolls]
        if self.hand and not self.is_a_summary and self.step in (Do.EXPLORE, Do.FIND):
            made = [self._explored, *(made if self.step is Do.FIND else ())]
        due = [self._due(self.asked)] if isinstance(self.asked, Roll) else []
        return (made + due)[-MOST_THROWS:]

    @property
    def _explored(self) -> Throw:
        found = tables.finds().get(find_for(self.hand) or "")
        face = found.set[0] if found and found.set else None
        result = f"{sum(self.hand)} in all" + (f": {found.name.lower()}" if found else "")
        offered = self.asked.options if self.step is Do.EXPLORE and isinstance(self.asked, Choose) else ()
        options = tuple(each.key for each in offered)
        caption = f"Exploring, with {counted(len(self.hand), 'die')}"
        return Throw(Dice(len(self.hand)), self.hand, PLAYER, caption, result, None, face, options)

    def _made(self, rolled: Rolled) -> Throw:
        account = rolled.account
        return self._due(rolled.roll)._replace(
            faces=rolled.faces, result=account.result, passed=account.passed
        )

    def _due(self, roll: Roll) -> Throw:
        cast, needs = cast_of(self.season), roll.reading.needs(roll.bonus)
        purpose = worded(roll.purpose, roll.who, roll.whom, cast.name)
        is_anothers = roll.who is not None and (roll.who != self.who or roll.whom is not None)
        caption = f"{cast.name(roll.who)}, {purpose}" if roll.who is not None and is_anothers else purpose
        ours = None if self.step is Do.FIGHT else PLAYER  # the loot may be either side's
        side = ours if roll.who is None else cast.side(roll.who)
        return Throw(
            roll.dice, (), side, text.sentence(caption), f"Needs {needs}" if needs else str(roll.dice)
        )
