"""The previews of the shooting phase: volleys, stones, cannonballs, the teardrop and spells."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from fractions import Fraction

from game.engine.journal import worded
from game.engine.odds import Odds
from game.engine.requests import Event
from game.rules.battle import artillery, blasts, forecasts, nerve
from game.rules.battle.artillery import BombardPlan
from game.rules.battle.breath import BreathPlan
from game.rules.battle.catalogue import Source
from game.rules.battle.evidence import Flight, March, Template
from game.rules.battle.magic import CastPlan
from game.rules.battle.shooting import ShotPlan
from game.rules.battle.state import State
from game.rules.battle.units import Unit
from game.rules.common.words import counted
from game.table.blocks import Block
from game.table.evidence import Manner
from game.table.templates import disc
from game.ui.battle import figures, measures
from game.ui.battle.controls import chances, tolls
from game.ui.battle.controls.chances import Mishap
from game.ui.hud.odds_tip import OddsBar, Share, percent
from game.ui.kit import palette
from game.ui.play.foresight import Preview, Tip
from game.ui.play.shares import NO_HARM, WORSE_AND_WORSE, needs_in, shares_of
from game.ui.table.evidence import inches
from game.ui.table.marks import Caption, Film, Mark, Streak, Wash

FARTHEST_SCATTER = max(row.value or 0 for row in artillery.ARTILLERY_DIE.rows)
LANDING = 0.5  # inches across the mark of a place where a ball may land
MISFIRE = "#3d3933"


def of_volley(state: State, plan: ShotPlan) -> Preview:
    unit, (target, base) = state.units[plan.unit], _aimed_at(state, plan.target)
    odds = forecasts.volley_odds(plan.volleys, plan.quarry, plan.ranks)
    shots = sum(volley.shots for volley in plan.volleys)
    bar = tolls.wounds_bar(counted(shots, "shot"), odds, [needs_in(odds.rolls)])
    remarks = (*_told(state, plan.why), *tolls.slayings(state, odds))
    note = f"{plan.volleys[0].name.capitalize()}, S{plan.volleys[0].hit.strength}"
    tip = Tip(
        f"Shoot {state.pieces[plan.target].name}", (base, unit.block), target.side, note, remarks, (bar,)
    )
    return Preview([*measures.shown(state, plan.evidence), measures.outline(base, palette.CHARGE)], tip=tip)


def of_bombardment(state: State, plan: BombardPlan) -> Preview:
    odds = chances.of_shot(state, plan)
    marks, tip = (_stone if plan.engine.shot is Source.STONE else _ball)(state, plan, odds)
    return Preview([*measures.flight(Flight(plan.muzzle, plan.spot)), *marks], tip=tip)


def of_breath(state: State, plan: BreathPlan) -> Preview:
    unit, is_breath = state.units[plan.unit], plan.hit.source is not Source.BALL
    template = blasts.drawn(plan.outline, plan.caught, is_breath)
    about = [*(Block(point, 0, 0, 0) for point in (plan.toward, *plan.outline)), unit.block]
    title, remarks = "Breathe" if is_breath else "Grapeshot", tuple(_under(state, unit, template))
    tip = Tip(title, about, None, f"S{plan.hit.strength}", remarks) if remarks else None
    return Preview(list(measures.template(template)), tip=tip)


def of_spell(state: State, plan: CastPlan) -> Preview:
    spell, caster = plan.spell, state.unit_of(plan.wizard.id)
    about, side, bars, ghosts = [caster.place_of(plan.wizard)], None, [], []
    marks, remarks = (
        list(measures.shown(state, plan.evidence)),
        [f"{spell.summary}.", *_told(state, plan.why)],
    )
    if plan.landing:
        flier = state.put(*plan.stepped_out).unit_of(plan.wizard.id)
        marks += measures.march(March(flier.id, (flier.block, plan.landing), Manner.LEAP), figures.MAGIC)
        about, ghosts = [plan.landing, *about], measures.ghosts(flier, plan.landing)
    if plan.target is not None:
        target, base = _aimed_at(state, plan.target)
        about, side = [base, *about], target.side
        marks.append(measures.outline(base, figures.MAGIC))
        if plan.quarry:
            odds = forecasts.spell_odds(plan.wizard, spell, plan.quarry)
            bars.append(tolls.wounds_bar("Once cast", odds, [needs_in(odds.rolls)]))
        elif not plan.landing:
            resists = chances.of_passing(nerve.nerve_roll(state, target, spell.rule, ""))
            remarks.append(f"Once it is cast, {percent(1 - resists)} that they flee.")
    note = f"{spell.difficulty}+ to cast: {percent(chances.of_casting(plan.wizard, spell))}"
    return Preview(marks, ghosts, Tip(spell.name, about, side, note, remarks, bars))


def _stone(state: State, plan: BombardPlan, odds: Odds[Flight | Template | Mishap]) -> tuple[list[Mark], Tip]:
    unit, (x, y) = state.units[plan.unit], plan.spot
    template = next(each for each in odds.outcomes if isinstance(each, Template))
    marks = [
        Wash(disc(plan.spot, 2 * FARTHEST_SCATTER), palette.TEXT, 0.06, dashed=True),
        Caption((x, y - FARTHEST_SCATTER), f"Scatters up to {FARTHEST_SCATTER} in"),
        *measures.template(template),
    ]
    looks: dict[Flight | Template | Mishap, tuple[str, str]] = {
        Mishap.MISFIRE: ("Misfire", MISFIRE),
        template: ("On the spot", WORSE_AND_WORSE[-1]),
        Mishap.SCATTER: ("Scatters", NO_HARM),
    }
    bar = OddsBar.of("", odds, looks)
    note = f"S{plan.engine.strength}" + f", S{plan.engine.centre} in the centre" * (
        plan.engine.centre > plan.engine.strength
    )
    about = Block(plan.spot, 0, 0, 0).grown(artillery.STONE_TEMPLATE), unit.block
    return marks, Tip("Drop a stone", about, None, note, tuple(_under(state, unit, template)), (bar,))


def _ball(state: State, plan: BombardPlan, odds: Odds[Flight | Template | Mishap]) -> tuple[list[Mark], Tip]:
    unit = state.units[plan.unit]
    flights = {each: chance for each, chance in odds.outcomes.items() if isinstance(each, Flight)}
    landings = sorted(
        {each.lands for each in flights if each.lands}, key=lambda at: math.dist(at, plan.muzzle)
    )
    end = max((each.bounce or landings[-1] for each in flights), key=lambda at: math.dist(at, plan.muzzle))
    in_peril = {base for each in flights for base in each.struck}
    marks = [
        Streak((plan.spot, end), measures.STRUCK, 3, dashed=True, arrow=True),
        *(Film(disc(at, LANDING), palette.WHITE, 0.85, 1) for at in landings),
        *(Film(base.grown(-0.06).corners, measures.STRUCK, 0.3) for base in in_peril),
        Caption(landings[0], "May land from here", raised=-24),
        Caption(end, "May bounce to here", palette.BAD, raised=22),
    ]
    shares = shares_of(((len(each.struck), chance) for each, chance in flights.items()), "Nobody")
    bar = OddsBar("Models struck", (*shares, Share("Misfire", MISFIRE, odds.chance(Mishap.MISFIRE))))
    struck: dict[int, Fraction] = {}
    for flight, chance in flights.items():
        for id in _owners(state, flight.struck):
            struck[id] = struck.get(id, Fraction(0)) + chance
    remarks = [f"{percent(chance)} to strike {_whose(state, unit, id)}." for id, chance in struck.items()]
    about = [*in_peril, *(Block(at, 0, 0, 0) for at in (plan.spot, *landings, end)), unit.block]
    note = f"S{plan.engine.strength}, at {inches(math.dist(plan.muzzle, plan.spot))}"
    return marks, Tip("Fire a cannonball", about, None, note, remarks, (bar,))


def _under(state: State, unit: Unit, template: Template) -> Iterator[str]:
    covered, grazed = _owners(state, template.covered), _owners(state, template.grazed)
    for id in covered | grazed:
        counts = (f"{covered[id]} hit",) * (id in covered) + (
            f"{grazed[id]} hit on {blasts.PARTLY_UNDER}+",
        ) * (id in grazed)
        yield f"{_whose(state, unit, id)}: {', and '.join(counts)}."


def _owners(state: State, bases: Iterable[Block]) -> Counter[int]:
    return Counter(piece.id for base in bases if (piece := figures.piece_at(state, base.centre)))


def _whose(state: State, shooter: Unit, id: int) -> str:
    return state.pieces[id].name + " (yours!)" * (state.pieces[id].side == shooter.side)


def _aimed_at(state: State, id: int) -> tuple[Unit, Block]:
    unit = state.unit_of(id)
    return unit, unit.place_of(state.pieces[id])


def _told(state: State, events: Iterable[Event]) -> Iterator[str]:
    return (worded(each.text, each.who, each.whom, lambda id: state.pieces[id].name) for each in events)
