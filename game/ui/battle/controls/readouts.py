"""What the bars and tips say, as the plain values that their widgets take."""

from game.engine.journal import worded
from game.engine.requests import Refusal
from game.rules import rulebook
from game.rules.battle.state import Phase, State
from game.table.geometry import Point, cut, length
from game.ui import hud
from game.ui.battle.controls import tools
from game.ui.battle.controls.commander import Commander
from game.ui.battle.controls.foresight import Preview
from game.ui.hud import Action, Prompt
from game.ui.kit.text import plain
from game.ui.play.keys import description_of, key_for
from game.ui.play.notes import Advice
from game.ui.table.camera import Camera
from game.ui.table.marks import Caption, Line, Tag

CONFIRM = "confirm"
WAYS_ON = {
    Phase.DEPLOYMENT: "Ready",
    Phase.CHARGES: "On to moves",
    Phase.MOVEMENT: "End moves",
    Phase.SHOOTING: "End shooting",
}
DEPLOYING = Advice("Deploy", "Drag units and characters about your zone, or press Space to accept the line.")
NONE_LEFT = {Phase.CHARGES: "No charge is in reach", Phase.SHOOTING: "Nobody else has a target"}


def advice(commander: Commander) -> Advice | None:
    state, own, tool = commander.state, commander.own, commander.in_use
    is_idle = own is None or not (commander.tool or state.unit_of(own.id).id in commander.ready)
    if own and own.joined is not None and tool and not commander.tool:
        return Advice(
            "Lead out", f"Click the ground for {own.name} to leave his unit. Escape leaves him in it."
        )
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
    buttons = [
        Action(
            str(place),
            tool.icon,
            tool.label,
            key_for(tool.action),
            tool is lit,
            _objection(state, tool.refusal),
            _said(state, tool.hint, own.id) if tool.hint and own else description_of(tool.action, "battle"),
        )
        for place, tool in enumerate(commander.tools)
    ]
    if commander.files:
        steps = (
            Action(action, action, plain(action).split()[0], key_for(action), about=description_of(action))
            for action in tools.FILE_STEPS
        )
        return *(button for button in buttons if button.active), *steps
    return tuple(buttons)


def prompt(commander: Commander) -> Prompt | None:
    if commander.in_doubt is None:
        return None
    options = (("cancel", "Think again"), (CONFIRM, "Charge anyway"))
    doubt = commander.foreseen(commander.in_doubt).doubt
    return Prompt(doubt, options, commander.choose.side, "cancel", topic=rulebook.title("battle.charge"))


def forecast(preview: Preview, camera: Camera) -> hud.Forecast | None:
    if (tip := preview.tip) is None:
        return None

    def pixel(point: Point) -> tuple[int, int]:
        x, y = camera.to_screen(point)
        return round(x), round(y)

    worth_seeing = [point for block in tip.about for point in (*block.corners, block.centre)]
    for mark in preview.marks:
        if isinstance(mark, Line):
            worth_seeing += [cut(mark.points, inch)[-1] for inch in range(0, int(length(mark.points)) + 1, 2)]
        elif isinstance(mark, Tag | Caption):
            worth_seeing += [(mark.at[0] + across, mark.at[1]) for across in (-1.5, 1.5)]
    return hud.Forecast(
        tip.title,
        pixel(tip.about[0].centre),
        tuple(tip.bars),
        tip.side,
        tip.note,
        tuple(tip.remarks),
        tuple(map(pixel, worth_seeing)),
        tuple(camera.panels),
    )


def _objection(state: State, refusal: Refusal | None) -> str:
    if refusal is None:
        return ""
    return f"{rulebook.title(refusal.rule)}: {_said(state, refusal.reason, refusal.who, refusal.whom)}"


def _said(state: State, text: str, who: int | None, whom: int | None = None) -> str:
    return worded(text, who, whom, lambda id: state.pieces[id].name)
