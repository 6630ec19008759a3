"""What the bars and tips say, as the plain values that their widgets take."""

from functools import partial

from game.engine.journal import worded
from game.engine.requests import Refusal
from game.rules import rulebook
from game.rules.battle.state import Phase, State
from game.ui.battle.controls import tools
from game.ui.battle.controls.commander import Commander
from game.ui.hud import Action, Prompt
from game.ui.kit.text import plain
from game.ui.play import toolbar
from game.ui.play.foresight import Preview
from game.ui.play.keys import bound
from game.ui.play.notes import Advice

CONFIRM = "confirm"
DEPLOYING = Advice("Deploy", "Drag units and characters about your zone, or press Space to accept the line.")
NONE_LEFT = {Phase.CHARGES: "No charge is in reach", Phase.SHOOTING: "Nobody else has a target"}


def advice(commander: Commander) -> Advice | None:
    state, own, tool = commander.state, commander.own, commander.in_use
    is_idle = own is None or not (commander.tool or state.unit_of(own.id).id in commander.ready)
    if own and own.joined is not None and tool and not commander.tool:
        return Advice(
            "Lead out", f"Click the ground for {own.name} to leave his unit. Escape leaves him in it."
        )
    if own and own.spent and tool and not commander.tool and state.phase is Phase.MOVEMENT:
        way_on = "Tab for the next unit" if commander.ready else "Space to end your moves"
        return Advice("Some move left", f"Click the ground to go farther, or press {way_on}.")
    if own and tool and (not is_idle or state.phase is Phase.MOVEMENT):
        return Advice(tool.label, _said(state, tool.hint, state.unit_of(own.id).id))
    if own and not is_idle and (spell := next((each for each in commander.tools if each.at_once), None)):
        return Advice(spell.label, spell.hint)
    if state.phase is Phase.DEPLOYMENT:
        return DEPLOYING
    if not commander.ready:
        return Advice(NONE_LEFT.get(state.phase, "All have acted"), "Press Space to go on.")
    return Advice(f"{len(commander.ready)} yet to act", "Click a marked unit, or press Tab.")


def actions(commander: Commander, preview: Preview) -> tuple[Action, ...]:
    """A tool's key is its place in the list. With no tool in hand, the one that a click would use is lit."""
    state, own = commander.state, commander.own
    implied = next((tool for tool in commander.tools if tool.action == preview.action), None)
    lit = commander.tool or implied or commander.in_use

    def about(tool: tools.Tool) -> str:
        return _said(state, tool.hint, own.id) if tool.hint and own else tools.KEYS.binding(tool.action).does

    buttons = toolbar.buttons(tools.KEYS, commander.tools, lit, partial(_reason, state), about)
    if commander.files:
        steps = (
            bound(action, action, plain(action).split()[0], among=tools.KEYS) for action in tools.FILE_STEPS
        )
        return *(button for button in buttons if button.active), *steps
    return buttons


def prompt(commander: Commander) -> Prompt | None:
    if commander.in_doubt is None:
        return None
    options = (("cancel", "Think again"), (CONFIRM, "Charge anyway"))
    doubt = commander.foreseen(commander.in_doubt).doubt
    return Prompt(doubt, options, commander.choose.side, "cancel", topic=rulebook.title("battle.charge"))


def _reason(state: State, refusal: Refusal) -> str:
    return _said(state, refusal.reason, refusal.who, refusal.whom)


def _said(state: State, text: str, who: int | None, whom: int | None = None) -> str:
    return worded(text, who, whom, lambda id: state.pieces[id].name)
