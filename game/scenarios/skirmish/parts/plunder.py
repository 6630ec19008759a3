"""Parts that pay for laden animals: the defenders' wages and the attackers' loot."""

from msgspec.structs import replace

from game.engine.readings import Total
from game.engine.requests import Choose, Modifier, Option, Roll, Step, literal
from game.files.names import known_name
from game.files.typed import Name
from game.rules.campaign.goods import GOLD, Goods, dice_in, rummage
from game.rules.campaign.prices import resale
from game.rules.campaign.tables import finds
from game.rules.skirmish import catalogue
from game.rules.skirmish.model import Model
from game.rules.skirmish.routing import warband
from game.rules.skirmish.state import Award, State
from game.scenarios.skirmish.parts.escorting import led_off
from game.scenarios.skirmish.parts.part import Part
from game.scenarios.skirmish.parts.sides import defender
from game.table.terrain import Battlefield

KEEP, SELL = "keep", "sell"


class Pay(Part, frozen=True, kw_only=True):
    """The defenders earn a roll of gold for `each` laden animal that they led off."""

    rule: str = "train.pay"
    each: str = "2D6"

    def check(self, battlefield: Battlefield) -> None:
        dice_in(self.each)

    def settle(self, state: State) -> Step[State]:
        side = defender(state)
        for animal in led_off(state, side):
            gold = yield Roll(self.rule, animal.id, "pay for the load", dice_in(self.each), Total("gc"))
            state = yield from _gain(state, self.rule, side, GOLD, gold, f"for bringing in {animal.name}")
        return state


class Loot(Part, frozen=True, kw_only=True):
    """The attackers keep each laden animal that they led off, or sell it at half price.

    With at least one they roll once for the `goods`, at +1 to find each for every animal after the first.
    It may have those of one of the campaign's finds, `as_in` that.
    """

    rule: str = "train.loot"
    goods: tuple[Goods, ...] = ()
    find: str = "the loads"
    as_in: Name = ""

    def check(self, battlefield: Battlefield) -> None:
        if self.as_in:
            known_name(self.as_in, finds(), "find")
        for goods in self.goods:
            if isinstance(goods.amount, str):
                dice_in(goods.amount)

    def settle(self, state: State) -> Step[State]:
        side = 1 - defender(state)
        taken = led_off(state, side)
        for animal in taken:
            state = yield from self._keep_or_sell(state, animal)
        luck = (Modifier(self.rule, len(taken) - 1, "Loads after the first"),) * (len(taken) > 1)
        lots = (*self.goods, *(finds()[self.as_in].goods if self.as_in else ()))
        for goods in lots if taken else ():
            if amount := (yield from rummage(self.rule, goods, luck)):
                state = yield from _gain(state, self.rule, side, goods.item, amount, f"from {self.find}")
        return state

    def _keep_or_sell(self, state: State, animal: Model) -> Step[State]:
        species = catalogue.mounts()[animal.kit.species]
        price = resale(animal.kit.species)
        options = (Option(SELL, f"Sell for {price} gc", animal.id), Option(KEEP, "Keep it", animal.id))
        prompt = f"Do {warband(state, animal.side)} keep {{who}}, or sell?"
        if (yield Choose(self.rule, animal.side, prompt, SELL, options, who=animal.id)) == SELL:
            return (
                yield from _gain(state, self.rule, animal.side, GOLD, price, f"for selling {animal.name}")
            )
        kept = f"by keeping {animal.name}"
        return (yield from _gain(state, self.rule, animal.side, species.name.lower(), 1, kept))


def _gain(state: State, rule: str, side: int, what: str, amount: int, reason: str) -> Step[State]:
    name = state.setting.warbands[side]
    text = literal(f"{name} gain {amount} {what}{'s' * (amount > 1)} {reason}.")
    state = yield from state.after(rule, None, text)
    return replace(state, awards=(*state.awards, Award(side, name, what, amount, reason)))
