"""Lots of goods that are rolled for, in exploring and in a scenario's loot."""

from typing import Annotated

from msgspec import Meta

from game.engine.dice import D6, Dice
from game.engine.readings import AtLeast, Total
from game.engine.requests import Modifier, Roll, Step, literal
from game.files.errors import BadInput
from game.files.typed import Written

GOLD, SHARD = "gold crown", "shard"

Amount = str | Annotated[int, Meta(ge=1)]


class Goods(Written, frozen=True):
    """An `amount` of an item, `plus` some, `times` over. With `found_on`, a D6 must reach that first."""

    item: str
    amount: Amount = 1
    times: Annotated[int, Meta(ge=1)] = 1
    found_on: Annotated[int, Meta(ge=2, le=6)] | None = None
    plus: Annotated[int, Meta(ge=0)] = 0

    @property
    def question(self) -> str:
        return f"how many {literal(self.item)}s" + f", times {self.times}" * (self.times > 1)


def rummage(rule: str, goods: Goods, luck: tuple[Modifier, ...] = ()) -> Step[int]:
    """How many are found. `luck` goes on the roll to find any."""
    if goods.found_on:
        reading = AtLeast(goods.found_on, "Found", "None")
        if not (yield Roll(rule, None, f"to find any {literal(goods.item)}", D6, reading, luck)):
            return 0
    more = (Modifier(rule, goods.plus, "Always there"),) if goods.plus else ()
    return (yield from amount_of(goods.amount, rule, None, goods.question, more)) * goods.times


def amount_of(
    amount: Amount, rule: str, who: int | None, purpose: str, more: tuple[Modifier, ...] = ()
) -> Step[int]:
    """A number, or the total of a roll."""
    if isinstance(amount, int):
        return amount + sum(each.value for each in more)
    total: int = yield Roll(rule, who, purpose, dice_in(amount), Total(), more)
    return total


def dice_in(written: str) -> Dice:
    if (dice := Dice.parse(written)) is None:
        raise BadInput(f"{written!r} is not a roll such as D3 or 2D6")
    return dice
