"""An odds file of the battle rules: one unit's volley, or its blows in one round."""

from functools import partial
from typing import Annotated, Any, Literal

from msgspec import Meta, structs
from msgspec.structs import replace

from game.engine.journal import told
from game.engine.odds import Odds
from game.engine.requests import Refusal
from game.files.errors import BadInput, within
from game.files.typed import Written, convert
from game.rules.battle import forecasts, shooting
from game.rules.battle.missiles import Tolls
from game.rules.battle.pieces import Mark
from game.rules.battle.state import Setting, State
from game.rules.battle.targets import has_many_troops
from game.scenarios.battle.roster import Entry, named
from game.scenarios.battle.staging import Placed, laid_out
from game.scenarios.lessons.scenery import Scenery
from game.table.blocks import Face
from game.table.terrain import Battlefield, Kind

SIDE = 400.0  # of a table with room for any two units
FRONT = (SIDE / 2, SIDE / 2)  # the defender's
SCREENS = {"soft": Kind.HEDGE, "hard": Kind.WALL}
MARKS = {"charge": {Mark.CHARGED}, "melee": {Mark.LOCKED}, "shot": set()}


class BattleAttack(Written, frozen=True, kw_only=True):
    """`target` names the piece that is aimed at, or that all attacks go at if they can."""

    ruleset: Literal["battle"]
    attack: Literal["charge", "melee", "shot"]
    face: Face = Face.FRONT
    range: Annotated[float, Meta(ge=2, le=100)] = 2.0
    cover: Literal["none", "soft", "hard"] = "none"
    moved: bool = False
    target: str = ""
    attacker: Entry
    defender: Entry


def odds_in(table: dict[str, Any]) -> Odds[str]:
    """Each outcome gives the wounds that each of the defender's pieces loses."""
    file = convert(table, BattleAttack)
    state = _staged(file)
    attacker, defender = state.army(0)[0], state.army(1)[0]
    with within("target"):
        target = named(defender.members, file.target).id if file.target else None
    if file.attack != "shot":
        odds = forecasts.melee_odds(
            forecasts.onsets_of(forecasts.as_lined_up(state, attacker), attacker, target)
        )
    else:
        state = state.put(
            *attacker.moved(attacker.block, cost=file.moved),
            *defender.marked(*[Mark.MANY] * has_many_troops(defender)),
        )
        try:
            plan = shooting.plan_shot(
                state, state.units[attacker.id], defender.id if target is None else target
            )
        except Refusal as refusal:
            raise BadInput(
                f"attack: {told(refusal.event, lambda id: state.pieces[id].name)} ({refusal.rule})"
            ) from None
        odds = forecasts.volley_odds(plan.volleys, plan.quarry, plan.ranks)
    return odds.grouped(partial(_words, state), order=tuple)


def _staged(file: BattleAttack) -> State:
    x, y = FRONT
    screens = (
        [Scenery(SCREENS[file.cover], (x - 0.6, 0, x - 0.1, SIDE), height=1.2).built()]
        if file.cover in SCREENS
        else []
    )
    setting = Setting(Battlefield((SIDE, SIDE), tuple(screens)), ("", ""))
    defender = Placed(**structs.asdict(file.defender), side=1, at=FRONT)
    attacker = Placed(**structs.asdict(file.attacker), marks=frozenset(MARKS[file.attack]))
    if file.attack == "shot":
        return laid_out(setting, (defender, replace(attacker, at=(x - file.range, y))))
    name = laid_out(setting, (defender,)).pieces[0].name
    return laid_out(setting, (defender, replace(attacker, fights=name, face=file.face)))


def _words(state: State, tolls: Tolls) -> str:
    return ", ".join(f"{state.pieces[toll.piece].name} loses {toll.wounds}" for toll in tolls) or "unharmed"
