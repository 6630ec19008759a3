"""Repeat, on hexes: the like of the order just given to a friend, or else of the man's own last one.

Both come from his own side's orders alone, so it gives no secret away.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.engine.game import Game
from game.engine.journal import Chosen
from game.engine.requests import Choose, Refusal, refusal_of
from game.files.typed import convert
from game.rules.hex.orders import Blow, Declaration, Plot
from game.rules.hex.paths import spelt_out
from game.rules.hex.pieces import Man
from game.rules.hex.state import State
from game.ui.hex.declarer import Declarer
from game.ui.hex.plotter import Plotter
from game.ui.play.repeating import impossible

NO_PRECEDENT = "Give a man his orders first. Repeat gives their like to the next, or to him in a later phase."
NO_TARGET = "{who} has nobody in reach for such a blow."


class Repeat(NamedTuple):
    """What the selected man would be given, or why he cannot be."""

    words: str
    order: Plot | Declaration | Refusal


def last_orders(game: Game[State], choose: Choose) -> dict[int, Any]:
    """By man, what this side answered when it was last asked the same."""
    entries = (entry for action in reversed(game.actions) for entry in reversed(action.entries))
    for entry in (each for each in entries if isinstance(each, Chosen) and not each.automatic):
        if (entry.rule, entry.side) == (choose.rule, choose.side):
            orders = convert(entry.answer, choose.shape) if isinstance(entry.answer, dict) else entry.answer
            return {order.fighter: order for order in orders.men}
    return {}


def repeat_for(hand: Plotter | Declarer, man: Man) -> Repeat:
    for whose, order in _precedents(hand, man):
        if _is_repeatable(order):
            try:
                return Repeat(f"Repeat: as {whose}", _like(hand, man, order))
            except Refusal as refusal:
                return Repeat(f"Repeat: as {whose}", refusal)
    return Repeat("Repeat", impossible(NO_PRECEDENT))


def _precedents(hand: Plotter | Declarer, man: Man) -> Iterator[tuple[str, object]]:
    """Best first: the order just given to a friend, his own from last time, and then any friend's."""
    if (leader := hand.last_ordered) and leader is not man:
        yield leader.name, hand.orders.get(leader.id)
    yield "last time", hand.last_time.get(man.id)
    yield from ((friend.name, hand.orders.get(friend.id)) for friend in hand.men if friend is not man)


def _is_repeatable(order: object) -> bool:
    return isinstance(order, Declaration) or (isinstance(order, Plot) and bool(order.path))


def _like(hand: Plotter | Declarer, man: Man, order: Any) -> Plot | Declaration:
    """The same steps from where he stands, or the same blows and defence."""
    if isinstance(hand, Plotter):
        return _as_far_as_he_can(hand, man, spelt_out(order.path))
    declaration = Declaration(man.id, dodge=order.dodge)
    for blow in order.blows:
        declaration = _with_the_like_of(blow, hand, man, declaration)
    hand.vet(hand.orders | {man.id: declaration})
    return declaration


def _as_far_as_he_can(plotter: Plotter, man: Man, steps: str) -> Plot:
    """If he can take none of the steps, the refusal is that of them all."""
    refusals = []
    for count in range(len(steps), 0, -1):
        try:
            plot = plotter.with_path(man, steps[:count])
            plotter.vet(plotter.orders | {man.id: plot})
        except Refusal as refusal:
            refusals.append(refusal)
        else:
            return plot
    raise refusals[0]


def _with_the_like_of(blow: Blow, declarer: Declarer, man: Man, so_far: Declaration) -> Declaration:
    """At the same foe if he can, or else at the first whom he can."""
    refusal = None
    for target in sorted(declarer.openings(man), key=lambda id: id != blow.target):
        tried = replace(so_far, blows=(*so_far.blows, replace(blow, target=target)))
        if not (objection := refusal_of(declarer.vet, {man.id: tried})):
            return tried
        refusal = refusal or objection
    raise refusal or impossible(NO_TARGET, man.id)
