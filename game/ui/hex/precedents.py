"""Repeat, on hexes: the like of the order just given to a friend, or else of the man's own last one.

Both come from his own side's orders alone, so it gives no secret away.
"""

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
    leader = hand.last_ordered
    if leader and leader is not man and _is_repeatable(order := hand.orders.get(leader.id)):
        words = f"Repeat: as {leader.name}"
    elif _is_repeatable(order := hand.last_time.get(man.id)):
        words = "Repeat: as last time"
    else:
        return Repeat("Repeat", impossible(NO_PRECEDENT))
    try:
        return Repeat(words, _like(hand, man, order))
    except Refusal as refusal:
        return Repeat(words, refusal)


def _is_repeatable(order: object) -> bool:
    return isinstance(order, Declaration) or (isinstance(order, Plot) and bool(order.path))


def _like(hand: Plotter | Declarer, man: Man, order: Any) -> Plot | Declaration:
    """The same steps from where he stands, or the same blows and defence."""
    if isinstance(hand, Plotter):
        plot = hand.with_path(man, spelt_out(order.path))
        hand.vet(hand.orders | {man.id: plot})
        return plot
    declaration = Declaration(man.id, dodge=order.dodge)
    for blow in order.blows:
        declaration = _with_the_like_of(blow, hand, man, declaration)
    hand.vet(hand.orders | {man.id: declaration})
    return declaration


def _with_the_like_of(blow: Blow, declarer: Declarer, man: Man, so_far: Declaration) -> Declaration:
    """At the same foe if he can, or else at the first whom he can."""
    refusal = None
    for target in sorted(declarer.openings(man), key=lambda id: id != blow.target):
        tried = replace(so_far, blows=(*so_far.blows, replace(blow, target=target)))
        if not (objection := refusal_of(declarer.vet, {man.id: tried})):
            return tried
        refusal = refusal or objection
    raise refusal or impossible(NO_TARGET, man.id)
