"""What the advice line and the action bar say."""

from game.engine.journal import worded
from game.engine.requests import Refusal
from game.rules.common.words import counted, inches, listed
from game.rules.titan import moving, shooting
from game.rules.titan.units import Unit
from game.ui import keys
from game.ui.hud import Action
from game.ui.kit.text import sentence
from game.ui.play import toolbar
from game.ui.play.notes import Advice
from game.ui.titan.controls import aims, tools
from game.ui.titan.controls.commander import Commander

KEYS = keys.group("titan")
DEPLOYING = Advice("Deploy", "Drag units about your zone, or press Space to accept the line.")
TURNING = "Click the ground to move and face so, or the unit to turn on the spot."


def advice(commander: Commander) -> Advice:
    state, own = commander.state, commander.own
    if commander.is_deploying:
        return DEPLOYING
    if own is None:
        return Advice(f"{len(commander.ready)} yet to act", "Click a marked unit, or press Tab.")
    if commander.picked:
        guns = listed([own.sheet.arms[gun].name.lower() for gun in commander.picked])
        return Advice(sentence(guns), "Click a ringed enemy. A gun's number picks it, or puts it back.")
    if commander.facing is not None:
        return Advice("Facing", TURNING)
    if tool := commander.tools.get(commander.in_hand):
        return Advice(tool.label, tool.hint)
    if state.binders(own):
        fight = f"Click its opponent or press {KEYS.key('fight')} to fight, or Tab for another unit."
        return Advice("Bound in melee", fight)
    return _under_way(commander, own) if state.acting else _at_the_start(commander, own)


def actions(commander: Commander, implied: str) -> tuple[Action, ...]:
    """With no tool in hand, the one that a click would use is lit. So is each gun that is picked."""
    state, listing = commander.state, list(commander.tools.values())
    lit = None if commander.picked else commander.tools.get(commander.in_hand or implied)

    def reason(refusal: Refusal) -> str:
        return worded(refusal.reason, refusal.who, refusal.whom, lambda id: state.units[id].name)

    buttons = toolbar.buttons(
        KEYS, listing, lit, reason, lambda tool: tool.hint or KEYS.binding(tool.action).does
    )
    return tuple(
        button._replace(active=True) if tool.gun in commander.picked else button
        for tool, button in zip(listing, buttons, strict=True)
    )


def _at_the_start(commander: Commander, unit: Unit) -> Advice:
    deeds = []
    if commander.can(tools.MOVE):
        deeds.append("the ground to move" + " (drag to face)" * aims.has_facing(unit))
    if commander.can(tools.SHOOT) or commander.can(tools.CHARGE):
        deeds.append(f"a ringed enemy to {'stand and shoot' if commander.can(tools.SHOOT) else 'charge'}")
    words = f"Click {', or '.join(deeds)}." if deeds else f"Press {KEYS.key('hold')} to hold."
    return Advice(unit.name, words)


def _under_way(commander: Commander, unit: Unit) -> Advice:
    doing = commander.state.activation(unit)
    if doing.dash is not None:
        return Advice(f"Advance {inches(moving.allowance(commander.state, unit))}", "Click the ground.")
    unfired = set(tools.guns_of(unit)) - doing.fired
    loaded = [gun for gun in unfired if not shooting.is_too_heavy(unit, gun, doing.pace)]
    left = min(len(loaded), shooting.weapons_allowed(unit, doing) - len(doing.fired))
    return Advice(f"{counted(left, 'gun')} to fire", "Click a ringed enemy, or press Space to finish.")
