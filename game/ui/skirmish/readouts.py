"""What the bars and tips say, as the plain values that their widgets take."""

from functools import partial

from game.engine.journal import worded
from game.engine.requests import Refusal
from game.rules.skirmish import deploying, moving, vetting
from game.rules.skirmish.model import Mark
from game.rules.skirmish.state import Phase, State
from game.table.geometry import Point, cut, length
from game.ui import hud, keys
from game.ui.hud import Action, Prompt
from game.ui.kit.latest import Latest
from game.ui.play import toolbar
from game.ui.play.keys import bound
from game.ui.play.notes import Advice, pixel_at
from game.ui.skirmish.commander import Commander
from game.ui.skirmish.gathering import TOO_FEW
from game.ui.skirmish.group import Group
from game.ui.skirmish.needs import odds_bar
from game.ui.skirmish.previews import Preview
from game.ui.skirmish.tools import Tool
from game.ui.table.camera import Camera
from game.ui.table.marks import Line, Ring, Tag, rim
from game.ui.table.oblongs import box_round

KEYS = keys.group("skirmish")
ADVICE = {
    Phase.DEPLOYMENT: Advice("Deploy", "Click in your zone to place {who}, or let Auto place them all."),
    Phase.CHARGES: Advice(
        "Charges come first", "Click a ringed enemy to charge, or press Space to go on to moves."
    ),
    Phase.MOVEMENT: Advice("Move", "Click the ground to send {who}. Right-click adds a waypoint."),
    Phase.SHOOTING: Advice("Shoot and cast", "Click a ringed enemy for {who} to aim at."),
}
ANIMALS_ADVICE = Advice(
    "Deploy", "Set {who} down beside a warrior, or at the tail of a string, to start it led."
)
WIZARDS_ADVICE = Advice("Shoot and cast", "Pick a spell for {who} below, or press Space to go on.")
AMBUSH_ADVICE = Advice("Deploy", "Click anywhere beyond the red line, which keeps {who} from the enemy.")
TERRAIN_ACTIONS = tuple(
    Action(name, icon, label, KEYS.binding(name), about=about)
    for name, icon, label, about in (
        ("turn-left", "turn-left", "Left", "Turn the piece anticlockwise"),
        ("turn-right", "turn-right", "Right", "Turn the piece clockwise; so does a right-click"),
        ("next-model", "next", "Next", "Take up another piece"),
        ("place-all", "auto", "Auto", "Have one piece placed for you"),
    )
)
GROUP_DEEDS = {
    "walk": "Nobody runs, even if he then falls short.",
    "run": "Whoever must run to keep his place does so.",
    "hold": "They do nothing more in this phase.",
}
ABOUT_TOGETHER = "Nobody outpaces the slowest, however far off you click. It stays on until pressed again."
GROUPS_ADVICE = Advice("Move", "Click the ground to send {who}, or press All below to move them as a group.")
A_CROWD = 4  # models, who are worth moving as a group
ABOUT_GROUPS = (
    "Select all who are yet to move, and send them with one click. "
    "For fewer, drag a box with Shift, or Ctrl-click."
)
RIDERS_ADVICE = " Drag to set his facing."


def said(state: State, text: str, who: int | None, whom: int | None = None) -> str:
    return worded(text, who, whom, lambda id: state.models[id].name)


def reason(state: State, refusal: Refusal) -> str:
    return said(state, refusal.reason, refusal.who, refusal.whom)


def advice(commander: Commander, is_first_order: bool = False) -> Advice | None:
    state, own, tool = commander.state, commander.own, commander.tool
    if tool:
        return (
            Advice(tool.label, tool.second_hint if commander.picked else tool.hint) if tool.aiming else None
        )
    if state.phase is Phase.DEPLOYMENT and own is None:
        return Advice("Deploy", "Drag a model to move it, or press Space when you are ready.")
    if not commander.ready and state.phase is not Phase.DEPLOYMENT:
        return Advice("All have acted", "Press Space to go on.")
    if own is None or (own.id not in commander.ready and state.phase is not Phase.DEPLOYMENT):
        return Advice(f"{len(commander.ready)} yet to act", "Click a marked model, or press Tab.")
    if own.has(Mark.HELD_BACK) and (refusal := vetting.why_not(state, own, moving.check_can_walk)):
        return Advice("Held back", reason(state, refusal))
    if is_first_order and state.phase is Phase.MOVEMENT and len(commander.ready) >= A_CROWD:
        return GROUPS_ADVICE._replace(words=said(state, GROUPS_ADVICE.words, own.id))
    usual = ADVICE[state.phase]
    if state.phase is Phase.DEPLOYMENT and own.is_mount:
        usual = ANIMALS_ADVICE
    elif state.phase is Phase.DEPLOYMENT and deploying.area(state, own.side).shunned:
        usual = AMBUSH_ADVICE
    elif state.phase is Phase.SHOOTING and own.spells:
        usual = WIZARDS_ADVICE
    extra = RIDERS_ADVICE if own.mount and state.phase is Phase.MOVEMENT else ""
    return Advice(usual.lead, said(state, usual.words + extra, own.id))


def actions(commander: Commander, preview: Preview) -> tuple[Action, ...]:
    """A tool's key is its place in the list. With no tool in hand, the one that a click would use is lit."""
    state, in_hand = commander.state, commander.tool
    if state.phase is Phase.DEPLOYMENT:
        waiting = bound("place-all", "auto", "Auto", among=KEYS), bound("next-model", "next", "Next")
        return waiting if commander.ready else ()
    lit = in_hand or commander.tool_for(preview.action)
    return toolbar.buttons(KEYS, commander.tools, lit, partial(reason, state), _about)


def group_advice(group: Group) -> Advice:
    words = "Click where its middle is to go. Ctrl-click adds or drops a model."
    return Advice(f"A group of {len(group.members)}", words)


def group_actions(group: Group, preview: Preview) -> tuple[Action, ...]:
    lit = preview.action if group.may_run else "walk"
    deeds = (
        Action(name, name, name.capitalize(), KEYS.binding(name), name == lit, about=about)
        for name, about in GROUP_DEEDS.items()
    )
    return *deeds, bound("together", "all-on", "Together", group.keeps_together, among=KEYS)._replace(
        about=ABOUT_TOGETHER
    )


def group_button(commander: Commander, group: Group | None) -> Action:
    count = len(commander.ready)
    has_all = bool(group and len(group.members) == count)
    button = bound("group", "all-on", f"All {count}" if count > 1 else "All", has_all, among=KEYS)
    return button._replace(about=ABOUT_GROUPS, refusal="" if count > 1 else TOO_FEW)


def _about(tool: Tool) -> str:
    return tool.hint if tool.hint and not tool.choices else KEYS.binding(tool.action).does


def prompt(commander: Commander) -> Prompt | None:
    """The choice that the tool in hand offers."""
    if not (commander.tool and commander.tool.choices):
        return None
    options = tuple((str(place), label) for place, (label, _) in enumerate(commander.tool.choices))
    return Prompt(commander.tool.hint, options, commander.choose.side, topic=commander.tool.label)


def forecast(state: State, preview: Preview, camera: Camera) -> hud.Forecast | None:
    if (odds := preview.forecast) is None:
        return None
    target = odds.target
    avoid = tuple(pixel_at(camera, point) for point in _worth_seeing(state, preview))
    return hud.Forecast(
        odds.title,
        pixel_at(camera, target.at),
        _bars(preview),
        target.side,
        odds.note,
        odds.remarks,
        avoid,
        tuple(camera.panels),
        camera.in_pixels(box_round(target.placed)).size,
    )


@Latest
def _bars(preview: Preview) -> tuple[hud.OddsBar, ...]:
    attacks = preview.forecast.attacks if preview.forecast else ()
    return tuple(
        odds_bar(f"{one.attacker.name} strikes" if len(attacks) > 1 else "", one.odds) for one in attacks
    )


@Latest
def _worth_seeing(state: State, preview: Preview) -> list[Point]:
    """The more that a thing matters, the more points it has."""
    attackers = [attack.attacker.placed for attack in preview.forecast.attacks] if preview.forecast else []
    points = [
        end for base in (*attackers, *(ghost.base for ghost in preview.ghosts)) for end in rim(base, 0, 90)
    ]
    for mark in preview.marks:
        if isinstance(mark, Line):
            points += [cut(mark.points, inch)[-1] for inch in range(int(length(mark.points)) + 1)]
        elif isinstance(mark, Ring | Tag):
            x, y = mark.base.at if isinstance(mark, Ring) else mark.at
            points += [(x - 1, y), (x + 1, y)]
    return [*points, *(end for model in state.on_table() for end in model.placed.ends)]
