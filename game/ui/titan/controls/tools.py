"""What the selected unit could do now. The resolver says what it cannot, and why."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.engine.requests import Choose, Refusal, refusal_of
from game.rules.titan import vetting
from game.rules.titan.orders import Advance, Charge, Done, Move, Order, Shoot, Strike
from game.rules.titan.state import Phase, State
from game.rules.titan.units import Unit, apart

MOVE, ADVANCE, CHARGE, SHOOT, FIGHT, HOLD = "walk", "run", "charge", "shoot", "fight", "hold"
TURNS = {"turn-left": -15, "turn-right": 15}  # degrees


class Tool(NamedTuple):
    """It gives its order `at_once`, or is aimed: at the ground, or at one of its `targets`."""

    action: str
    icon: str
    label: str
    hint: str = ""
    refusal: Refusal | None = None
    at_once: Order | None = None
    targets: Sequence[Unit] = ()
    gun: int | None = None


def tools_for(state: State, choose: Choose, unit: Unit) -> list[Tool]:
    if state.phase is Phase.DEPLOYMENT:
        return [Tool(action, action, action.removeprefix("turn-").title()) for action in TURNS]
    found = [*_moves(state, choose, unit), *_blows(state, choose, unit), *_guns(state, choose, unit)]
    if not state.binders(unit):
        found.append(Tool(HOLD, "hold", "Hold", "It does nothing more in this round.", at_once=Done(unit.id)))
    return found


def guns_of(unit: Unit) -> list[int]:
    """Those that work."""
    return [place for place, weapon in unit.weapons.items() if weapon.is_gun]


def _moves(state: State, choose: Choose, unit: Unit) -> Iterator[Tool]:
    is_free = vetting.may_move(state, unit) and unit.movement and not state.binders(unit)
    refusal = refusal_of(choose.plan, Move(unit.id, unit.centre)) if unit.has_acted or not is_free else None
    is_advancing = state.activation(unit).dash is not None
    yield Tool(MOVE, "walk", "Move", "Click the ground.", None if is_advancing else refusal)
    hint = "Rolls a D6 at once, and adds it to the move. Only a super-heavy may then fire, with one gun."
    yield Tool(ADVANCE, "run", "Advance", hint, refusal_of(choose.plan, Advance(unit.id)), Advance(unit.id))


def _blows(state: State, choose: Choose, unit: Unit) -> Iterator[Tool]:
    if state.opponents(unit):
        order = Strike(unit.id)
        yield Tool(
            FIGHT, "weapons", "Fight", "Another round of its melee.", refusal_of(choose.plan, order), order
        )
    if unit.sheet.weapon_skill:
        charge = Tool(CHARGE, "charge", "Charge", "Click a ringed enemy.")
        yield _aimed(charge, choose, {foe: Charge(unit.id, foe.id) for foe in _nearest_first(state, unit)})


def _guns(state: State, choose: Choose, unit: Unit) -> Iterator[Tool]:
    """All at once, and then each by itself. A gun keeps its number when another is lost."""
    guns = [place for place, weapon in enumerate(unit.sheet.arms) if weapon.is_gun]
    found = [Tool(SHOOT, "aim", "Shoot", "Click a ringed enemy, to fire all the guns that can harm it.")]
    for number, place in enumerate(guns if len(guns) > 1 else (), 1):
        hint = "Only the guns that are picked fire at the next target."
        found.append(Tool(f"gun-{number}", "shell", unit.sheet.arms[place].name, hint, gun=place))
    for tool in found if guns else ():
        picked = () if tool.gun is None else (tool.gun,)
        yield _aimed(
            tool, choose, {foe: Shoot(unit.id, foe.id, picked) for foe in _nearest_first(state, unit)}
        )


def _nearest_first(state: State, unit: Unit) -> list[Unit]:
    return sorted(state.foes(unit), key=lambda foe: apart(unit, foe))


def _aimed(tool: Tool, choose: Choose, orders: dict[Unit, Order]) -> Tool:
    """With no target, it is refused as the first of these orders is."""
    refusals = {foe: refusal_of(choose.plan, order) for foe, order in orders.items()}
    targets = [foe for foe, refusal in refusals.items() if refusal is None]
    none = Refusal(vetting.RULE, "No enemy is on the table.")
    return tool._replace(targets=targets, refusal=None if targets else next(iter(refusals.values()), none))
