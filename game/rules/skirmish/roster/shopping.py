"""What an edit of a roster would cost, or the rule that forbids it."""

from collections import Counter
from typing import Protocol

from msgspec import Struct

from game.engine.requests import Refusal, literal
from game.files.errors import BadInput
from game.rules.skirmish.options import Options
from game.rules.skirmish.roster import worth
from game.rules.skirmish.roster.breaches import BUILD, Breach
from game.rules.skirmish.roster.edits import Edit
from game.rules.skirmish.roster.hiring import Roster
from game.rules.skirmish.roster.reviewing import breaches_in


class Deal(Struct, frozen=True):
    """The roster as it would be. A `price` below 0 is gold that comes back."""

    roster: Roster
    price: int


class Shop(Protocol):
    """Where a warband is fitted out: at its founding, or at the market between battles."""

    @property
    def roster(self) -> Roster: ...

    @property
    def gold(self) -> int: ...

    def deal(self, edit: Edit) -> Deal:
        """Raises a `Refusal` if a rule forbids it. Changes nothing."""


class Founding(Struct, frozen=True):
    """A new warband, for which nothing is rare and everything can be taken back."""

    roster: Roster
    options: Options = Options()

    @property
    def gold(self) -> int:
        return (self.options.gold or self.roster.gold) - _cost(self.roster)

    def deal(self, edit: Edit) -> Deal:
        roster = edited(self.roster, edit, self.options, may_fall_short=True)
        deal = Deal(roster, _cost(roster) - _cost(self.roster))
        check_affordable(deal.price, self.gold, BUILD)
        return deal


def edited(roster: Roster, edit: Edit, options: Options, may_fall_short: bool = False) -> Roster:
    check_no_worse(roster, after := made(roster, edit), options, may_fall_short)
    return after


def made(roster: Roster, edit: Edit) -> Roster:
    """With an edit that makes sense, whether or not it is legal."""
    try:
        after = edit.made_to(roster)
        after.members()
    except BadInput as error:
        raise Refusal(BUILD, literal(f"{str(error)[0].upper()}{str(error)[1:]}")) from None
    except Refusal as refusal:
        raise Refusal(refusal.rule, literal(refusal.reason)) from None
    return after


def check_no_worse(before: Roster, after: Roster, options: Options, may_fall_short: bool) -> None:
    """A roster that already breaks the rules may still be edited, so that it can be mended."""
    old, new = (
        [each for each in breaches_in(roster, options) if not (each.is_shortfall and may_fall_short)]
        for roster in (before, after)
    )
    worse = _gravity(new) - _gravity(old)
    if fresh := [each for each in new if (each.rule, each.is_shortfall) in worse and each not in old]:
        raise Refusal(fresh[0].rule, literal(f"{fresh[0].cause}."))


def check_affordable(price: int, gold: int, rule: str) -> None:
    if price > max(0, gold):
        raise Refusal(rule, f"That costs {price} gc, and the warband has {max(0, gold)}.")


def _gravity(breaches: list[Breach]) -> Counter[tuple[str, bool]]:
    """By rule, with shortfalls apart, so that mending one fault buys no licence for another kind."""
    return Counter((each.rule, each.is_shortfall) for each in breaches for _ in range(each.out_by))


def _cost(roster: Roster) -> int:
    return sum(map(worth.cost, roster.members()))
