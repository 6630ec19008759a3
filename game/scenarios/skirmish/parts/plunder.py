"""Parts that pay for laden animals: the defenders' wages and the attackers' loot."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from game.engine.dice import D6, Dice
from game.engine.readings import AtLeast, Total
from game.engine.requests import Choose, Modifier, Option, Roll, Step, literal
from game.files.errors import BadInput
from game.files.typed import Written
from game.rules.skirmish import catalogue
from game.rules.skirmish.model import Model
from game.rules.skirmish.routing import warband
from game.rules.skirmish.state import Award, State
from game.scenarios.skirmish.parts.escorting import led_off
from game.scenarios.skirmish.parts.part import Part
from game.scenarios.skirmish.parts.sides import defender
from game.table.terrain import Battlefield

GOLD = "gold crown"
KEEP, SELL = "keep", "sell"


class Pay(Part, frozen=True, kw_only=True):
    """The defenders earn a roll of gold for `each` laden animal that they led off."""

    rule: str = "train.pay"
    each: str = "2D6"

    def check(self, battlefield: Battlefield) -> None:
        _dice(self.each)

    def settle(self, state: State) -> Step[State]:
        side = defender(state)
        for animal in led_off(state, side):
            gold = yield Roll(self.rule, animal.id, "pay for the load", _dice(self.each), Total("gc"))
            state = yield from _gain(state, self.rule, side, GOLD, gold, f"for bringing in {animal.name}")
        return state


class Goods(Written, frozen=True):
    """An `amount` of an item, `times` over. With `found_on`, a D6 must reach that first."""

    item: str
    amount: str | Annotated[int, Meta(ge=1)] = 1
    times: Annotated[int, Meta(ge=1)] = 1
    found_on: Annotated[int, Meta(ge=2, le=6)] | None = None


class Loot(Part, frozen=True, kw_only=True):
    """The attackers keep each laden animal that they led off, or sell it at half price.

    With at least one they roll once for the `goods`, at +1 to find each for every animal after the first.
    """

    rule: str = "train.loot"
    goods: tuple[Goods, ...] = ()
    find: str = "the loads"

    def check(self, battlefield: Battlefield) -> None:
        for goods in self.goods:
            if isinstance(goods.amount, str):
                _dice(goods.amount)

    def settle(self, state: State) -> Step[State]:
        side = 1 - defender(state)
        taken = led_off(state, side)
        for animal in taken:
            state = yield from self._keep_or_sell(state, animal)
        for goods in self.goods if taken else ():
            if amount := (yield from self._rummage(goods, extra=len(taken) - 1)):
                state = yield from _gain(state, self.rule, side, goods.item, amount, f"from {self.find}")
        return state

    def _keep_or_sell(self, state: State, animal: Model) -> Step[State]:
        species = catalogue.mounts()[animal.kit.species]
        price = species.cost // 2
        options = (Option(SELL, f"Sell for {price} gc", animal.id), Option(KEEP, "Keep it", animal.id))
        prompt = f"Do {warband(state, animal.side)} keep {{who}}, or sell?"
        if (yield Choose(self.rule, animal.side, prompt, SELL, options, who=animal.id)) == SELL:
            return (
                yield from _gain(state, self.rule, animal.side, GOLD, price, f"for selling {animal.name}")
            )
        kept = f"by keeping {animal.name}"
        return (yield from _gain(state, self.rule, animal.side, species.name.lower(), 1, kept))

    def _rummage(self, goods: Goods, extra: int) -> Step[int]:
        item = literal(goods.item)
        if goods.found_on:
            bonus = (Modifier(self.rule, extra, "Loads after the first"),) if extra else ()
            reading = AtLeast(goods.found_on, "Found", "None")
            if not (yield Roll(self.rule, None, f"to find any {item}", D6, reading, bonus)):
                return 0
        if isinstance(goods.amount, int):
            return goods.amount * goods.times
        purpose = f"how many {item}s" + (f", times {goods.times}" if goods.times > 1 else "")
        amount: int = yield Roll(self.rule, None, purpose, _dice(goods.amount), Total())
        return amount * goods.times


def _dice(written: str) -> Dice:
    if (dice := Dice.parse(written)) is None:
        raise BadInput(f"{written!r} is not a roll such as D3 or 2D6")
    return dice


def _gain(state: State, rule: str, side: int, what: str, amount: int, reason: str) -> Step[State]:
    name = state.setting.warbands[side]
    text = literal(f"{name} gain {amount} {what}{'s' * (amount > 1)} {reason}.")
    state = yield from state.after(rule, None, text)
    return replace(state, awards=(*state.awards, Award(side, name, what, amount, reason)))
