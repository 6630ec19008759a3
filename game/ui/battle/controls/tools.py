"""What a unit can be told to do in this phase: the buttons of the action bar."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from game.engine.requests import Refusal, refusal_of
from game.rules.battle import artillery, breath, magic, moving, orders, shooting, vetting
from game.rules.battle.breath import BreathPlan
from game.rules.battle.catalogue import Source
from game.rules.battle.charging import ChargePlan
from game.rules.battle.orders import Order
from game.rules.battle.pieces import Mark, Office, Piece
from game.rules.battle.state import Phase, State
from game.rules.battle.units import Unit
from game.rules.skirmish.catalogue import Working
from game.table.blocks import gap
from game.ui import keys
from game.ui.battle.controls import aims, chances
from game.ui.battle.controls.aims import Aim, Aiming
from game.ui.hud.odds_tip import percent
from game.ui.kit.text import sentence

KEYS = keys.group("battle")
LEAD_OUT, HOLD, JOIN, REFORM = "lead-out", "hold", "join", "reform"
TURNS = {"turn-left": -1, "turn-right": 1}
FILE_STEPS = {"fewer-files": -1, "more-files": 1}


class Tool(NamedTuple):
    """One that is held has an `aiming`. Another gives an order `at_once`, or is a key of the commander's."""

    action: str
    icon: str
    label: str
    hint: str = ""
    aiming: Aiming | None = None
    at_once: Order | None = None
    refusal: Refusal | None = None
    range: tuple[float, float] = (0, 0)  # the least and the most
    is_usual: bool = False  # a plain click uses the first such that is not refused
    needs_no_target: bool = False  # it is aimed at the ground


def tools_for(state: State, piece: Piece) -> list[Tool]:
    """`piece` leads a unit, or is a character who is to leave one."""
    unit = state.unit_of(piece.id)
    barred = refusal_of(vetting.check_takes_orders, state, unit)
    tools = [
        tool._replace(refusal=barred or tool.refusal) for tool in BY_PHASE[state.phase](state, unit, piece)
    ]
    return tools if state.phase is Phase.DEPLOYMENT else [*tools, Tool(HOLD, "hold", "Hold")]


def free_to_leave(unit: Unit) -> list[Piece]:
    return [each for each in unit.guests if each.office is not Office.CHAMPION and not each.has(Mark.HIDDEN)]


def targets(state: State, unit: Unit, tool: Tool) -> list[Unit]:
    """The enemies that a click with a tool would charge and reach, or strike; nearest first."""

    def is_fair_game(foe: Unit) -> bool:
        order = tool.aiming and tool.aiming(state, unit.lead, Aim(foe.block.centre, foe.lead))
        try:
            plan = vetting.vet(state, order) if order else None
        except Refusal:
            return False
        if isinstance(plan, BreathPlan):
            return any(state.unit_of(each.piece).id == foe.id for each in plan.caught)
        return bool(plan.approach if isinstance(plan, ChargePlan) else plan)

    return sorted(filter(is_fair_game, state.foes(unit)), key=lambda foe: gap(unit.block, foe.block))


def _deploying(state: State, unit: Unit, piece: Piece) -> Iterator[Tool]:
    hint = "Drag a unit, or click where {who} should stand. Space accepts the line."
    yield Tool("place", "place", "Place", hint, aims.place, is_usual=True)
    yield Tool("turn-left", "turn-left", "Left")
    yield Tool("turn-right", "turn-right", "Right")
    yield from _for_characters(unit)


def _charging(state: State, unit: Unit, piece: Piece) -> Iterator[Tool]:
    hint = "Click a ringed enemy for {who} to charge, or press Space to go on to moves."
    yield Tool("charge", "charge", "Charge", hint, aims.charge, is_usual=True)


def _moving(state: State, unit: Unit, piece: Piece) -> Iterator[Tool]:
    apart, mover = aims.as_mover(state, piece)
    facing = " Drag to set the facing." * mover.turns_freely
    send = "Click the ground to send {who}." + facing
    bar = moving.bar_to_marching(mover)
    no_march = Refusal(bar[0], f"{sentence(bar[1])}.", mover.id) if bar else None
    if mover.flies:
        grounded = Refusal("battle.fly", "{who} cannot fly out of a wood.", mover.id)
        refusal = grounded if apart.table.in_wood(mover.block) else None
        yield Tool("fly", "fly", "Fly", send, aims.move, refusal=refusal, is_usual=True)
    if not mover.flies or apart.table.in_wood(mover.block):
        yield Tool("run", "run", "March", send, aims.move, refusal=no_march, is_usual=True)
    walk = partial(aims.move, marching=False, flying=False)
    hint = "Click the ground to send {who}, with no march." + facing
    yield Tool("walk", "walk", "Move", hint, walk, is_usual=True)
    if not mover.turns_freely:
        yield Tool("wheel", "wheel", "Wheel", "Click where {who} should face, with no advance.", aims.wheel)
        steps = " and ".join(map(KEYS.key, FILE_STEPS))
        hint = f"Point where {{who}} should face, and click. {steps} change the files."
        refusal = refusal_of(vetting.vet, state, orders.Reform(unit.id))
        yield Tool(REFORM, "reform", "Reform", hint, aims.reform, refusal=refusal)
    yield from _for_characters(unit)


def _for_characters(unit: Unit) -> Iterator[Tool]:
    if unit.is_lone_character:
        yield Tool(
            JOIN, "join", "Join", "Click the regiment or war machine that {who} should join.", aims.join
        )
    elif free_to_leave(unit):
        yield Tool(LEAD_OUT, "lead-out", "Lead out")


def weapons(state: State, unit: Unit) -> Iterator[Tool]:
    engine, barred = (
        unit.lead.kit.breed.engine,
        refusal_of(shooting.check_may_shoot, state, unit, shooting.RULE),
    )
    tool = partial(Tool, refusal=barred, is_usual=True)
    ranges = [weapon.range for _, weapon, _ in shooting.shooters(unit)]
    if engine and engine.shot in artillery.RULES:
        hint = "Click the spot on which {who} should drop a stone."
        if engine.shot is Source.BALL:
            hint = "Click an enemy, and {who} aims short of it; or click a spot of your own."
        yield tool(
            "bombard",
            "bombard",
            "Fire",
            hint,
            aims.bombard,
            range=(engine.least, engine.range),
            needs_no_target=True,
        )
    elif engine:
        ranges.append(engine.range)
    if ranges:
        hint = "Click a ringed enemy, or one character, for {who} to shoot at."
        yield tool("shoot", "shoot", "Shoot", hint, aims.shoot, range=(0, max(ranges)))
    if hit := breath.breath_of(unit):
        label, hint = (
            "Grapeshot" if hit.source is Source.BALL else "Breathe",
            "Point where {who} should aim, and click.",
        )
        yield tool("breathe", "breath", label, hint, aims.breathe, range=(0, breath.LENGTH))
    yield from (_casting(state, each) for each in unit.members if each.spell)


def _casting(state: State, wizard: Piece) -> Tool:
    spell = wizard.spell
    assert spell is not None
    about = f"{spell.name}: {spell.summary}."
    tool = Tool("cast", "cast", "Cast", refusal=refusal_of(magic.checked_spell, state, wizard))
    if spell.working in magic.BOONS:
        hint = f"{about} Press {KEYS.key('cast')} to cast it: {percent(chances.of_casting(wizard, spell))}."
        return tool._replace(hint=hint, at_once=orders.Cast(wizard.id))
    is_flight = spell.working is Working.FLIGHT
    where = "the ground or an enemy" if is_flight else "a ringed enemy"
    aiming = partial(aims.cast, wizard=wizard)
    return tool._replace(
        hint=f"Click {where} to cast {spell.name}.",
        aiming=aiming,
        range=(0, spell.range),
        is_usual=True,
        needs_no_target=is_flight,
    )


BY_PHASE: dict[Phase, Callable[[State, Unit, Piece], Iterator[Tool]]] = {
    Phase.DEPLOYMENT: _deploying,
    Phase.CHARGES: _charging,
    Phase.MOVEMENT: _moving,
    Phase.SHOOTING: lambda state, unit, piece: weapons(state, unit),
}
