"""An odds file of the hex rules: one blow."""

from typing import Any, Literal

from msgspec.structs import replace

from game.engine.journal import told
from game.engine.odds import Odds
from game.engine.requests import Refusal
from game.files.errors import BadInput, within
from game.files.names import slug
from game.files.typed import Written, convert, slugged
from game.rules.hex.blows import strike_for
from game.rules.hex.declaring import WAYS, intention_for
from game.rules.hex.evidence import Opening, Way
from game.rules.hex.forecasts import result_odds
from game.rules.hex.orders import Attack, Blow, Declaration
from game.rules.hex.state import Setting, State
from game.rules.hex.striking import Defence
from game.rules.hex.tables import tables_in_use
from game.scenarios.hex.roster import Count, Fighter, Placing, enlisted
from game.table.hexes import HexBoard, Pose

ANYWHERE = Pose((0, 0), 0)


class HexAttack(Written, frozen=True, kw_only=True):
    """`run` is the attacker's, in hexes. `defence` is what a man puts up."""

    ruleset: Literal["hex"]
    attack: Attack = Attack.NORMAL
    target: Literal["man", "horse"] = "man"
    defence: Defence = Defence.UNDEFENDED
    run: Count = 0
    attacker: dict[str, Any]
    defender: dict[str, Any]


def odds_in(table: dict[str, Any]) -> Odds[str]:
    """The target is taken to be in reach. The rules still refuse a blow that they otherwise forbid."""
    file, tables, board = convert(table, HexAttack), tables_in_use(), HexBoard(2, 2)
    state, men = State(Setting(board, tables, ("", "")), ()), []
    for side, (role, written) in enumerate((("attacker", file.attacker), ("defender", file.defender))):
        with within(role):
            if placing := [key for key in Placing.__struct_fields__ if key in map(slug, written)]:
                hint = " Put it at the top of the file." if placing[0] == "run" else ""
                raise BadInput(f"`{placing[0]}` has no meaning here.{hint}")
            fighter = replace(
                convert({"name": f"the {role}"} | slugged(written), Fighter), side=1 if side else 0
            )
            man, horse = enlisted(tables, board, fighter, len(state.pieces))
        state = replace(state, pieces=(*state.pieces, man, *([horse] if horse else [])))
        men.append(man)
    attacker, defender = men
    if (target := defender.horse if file.target == "horse" else defender.id) is None:
        raise BadInput("target: the defender has no horse")
    if defender.is_down and file.defence is not Defence.UNDEFENDED:
        raise BadInput(f"defence: a man who is down cannot {file.defence}")
    striker = state.carrier(attacker).id if file.attack.by_horse else attacker.id
    opening = Opening(striker, target, WAYS.get(file.attack, Way.WEAPON), ANYWHERE, ANYWHERE, file.run)
    state = replace(state, openings=(opening,))
    try:
        (blow,) = intention_for(state, Declaration(attacker.id, (Blow(target, file.attack),))).blows
    except Refusal as refusal:
        reason = told(refusal.event, lambda piece: state.pieces[piece].name)
        raise BadInput(f"attack: {reason} ({refusal.rule})") from None
    odds = result_odds(tables, strike_for(state, attacker, blow, file.defence))
    return odds.grouped(lambda result: result.value)
