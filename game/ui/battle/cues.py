"""How each ruling of a battle is acted out on the table, and for how long."""

import math
from collections.abc import Iterator, Sequence

from game.engine.journal import Entry, Rolled
from game.engine.readings import AtMost, Chart
from game.engine.requests import Event
from game.rules.battle.evidence import Aura, Flight, Loss, March, Template
from game.rules.battle.state import Phase, State
from game.rules.common.purposes import TO_HIT
from game.rules.common.scores import Score
from game.table.evidence import Manner, Span
from game.table.geometry import Point, centroid, heading, length, offset
from game.ui.battle import changes, figures, measures
from game.ui.battle.gunfire import Fire, Shot, Smoke
from game.ui.battle.motion import Marching
from game.ui.kit import palette
from game.ui.kit.dice import failures
from game.ui.sound import Sound
from game.ui.table import animations
from game.ui.table.animations import Animation, Lunge, Showing
from game.ui.table.marks import Ring, Throw, above
from game.ui.table.pieces import Piece
from game.ui.theatre import noises
from game.ui.theatre.spells import casting
from game.ui.theatre.stagecraft import (
    BEAT,
    DWELL,
    GLANCE,
    LUNGING,
    OVER_BADGES,
    STAGGER,
    VERDICT_FILLS,
    Cue,
    new_turn,
)

RECKONING, BURNING = 2.6, 1.3  # seconds
SHOT_SPEED = 30  # inches a second
MOST_ARROWS = 10
MELEE_SPAN = 7  # inches
CLOSE_VIEW, MIDDLE_VIEW, WIDE_VIEW = 21, 32, 40  # inches high
VOLLEYS = ("battle.shoot", "battle.bolt-thrower")


def cue_for(entry: Rolled | Event, shown: State, earlier: Sequence[Entry]) -> Cue:
    return _cue(entry, shown, earlier)._replace(inches_high=_view(entry, shown))


def _view(entry: Rolled | Event, shown: State) -> float:
    """Blows are seen from close by, and manoeuvres from afar. What is measured sets the view for its dice."""
    kinds = {type(each) for each in entry.evidence} if isinstance(entry, Event) else set()
    if March in kinds and shown.phase is Phase.MOVEMENT:
        return WIDE_VIEW
    if kinds & {March, Span, Flight, Template, Aura}:
        return MIDDLE_VIEW
    return CLOSE_VIEW if shown.phase is Phase.MELEE and shown.fight else 0


def _cue(entry: Rolled | Event, shown: State, earlier: Sequence[Entry]) -> Cue:
    if isinstance(entry, Rolled):
        return _roll(entry, shown, earlier)
    if entry.rule == "battle.turn" and shown.phase is not Phase.DEPLOYMENT and entry.who is None:
        return new_turn(f"Round {shown.round} · {shown.setting.armies[shown.active]}", shown.active)
    marches = [each for each in entry.evidence if isinstance(each, March) and figures.movers(shown, each)]
    return _travel(entry, marches, shown) if marches else _happening(entry, shown)


def _roll(rolled: Rolled, shown: State, earlier: Sequence[Entry]) -> Cue:
    roll, account = rolled.roll, rolled.account
    roller, other = figures.piece_for(shown, roll.who), figures.piece_for(shown, roll.whom)
    if roller is None:
        return Cue(STAGGER, routine=True)
    is_to_hit = roll.purpose.startswith(TO_HIT)
    if is_to_hit and other is None:
        other = figures.piece_for(shown, _aimed_at(earlier))
    subject = roller if other is None or isinstance(roll.reading, AtMost) else other  # a test is his own
    # In a melee the dice lie above all who fight, so as to cover none.
    near = [each for each in (subject, roller) if math.dist(each.base.at, subject.base.at) < MELEE_SPAN]
    units = [*(shown.unit_of(each.id) for each in near), *shown.opponents(shown.unit_of(subject.id))]
    leads = (figures.pieces_of(unit)[0] for unit in units)
    place = min((above(lead.base) for lead in leads), key=lambda point: point[1])
    seconds = DWELL if isinstance(roll.reading, Chart) or len(rolled.faces) > 5 else BEAT
    fill = VERDICT_FILLS[account.passed]
    dice = Throw(
        place, roll.dice, rolled.faces, account.result, fill, roller.look.side, OVER_BADGES, failures(rolled)
    )
    acts = [Showing(seconds, (dice,)), *(_deed(rolled, roller, other) if other and is_to_hit else ())]
    acts += casting(rolled, roller.base.at, earlier, figures.MAGIC)
    arrows = sum(isinstance(each, animations.Flight) for each in acts)
    strings = [Sound("bow", count=arrows)] if arrows else []
    return Cue(max(each.seconds for each in acts), acts, (subject.base.at, roller.base.at), sounds=strings)


def _aimed_at(earlier: Sequence[Entry]) -> int | None:
    """A volley's target is named when it is announced."""
    events = (each for each in reversed(earlier) if isinstance(each, Event) and each.rule in VOLLEYS)
    return next((each.whom for each in events if each.whom is not None), None)


def _deed(rolled: Rolled, roller: Piece, other: Piece) -> Iterator[Animation]:
    """The blows or the volley that a roll is for."""
    start, target = figures.base_of(roller).block, figures.base_of(other).block
    if rolled.rule not in VOLLEYS:
        yield Lunge(LUNGING, roller, target.nearest_to(start.centre))
        return
    archers = roller.figures
    if "handgun" in roller.look.gear:
        muzzles = tuple(at for _, at in archers[: len(rolled.faces)])
        yield Smoke(DWELL, muzzles, heading(start.centre, target.centre))
        return
    for number in range(min(MOST_ARROWS, len(rolled.faces))):
        _, bow = archers[number % len(archers)]
        end = offset(target.centre, 137 * number, other.base.radius * (number % 3) / 3)
        yield animations.Flight.loosed(bow, end, late_by=0.03 * number)


def _travel(event: Event, marches: Sequence[March], shown: State) -> Cue:
    after, lead = shown.showing(event.evidence), marches[0]
    marching = [
        Marching.along(piece, march, vanishes=not after.pieces[march.unit].is_in_play)
        for march in marches
        if march.poses[0].width == march.poses[-1].width  # or else each model steps to its new place
        for piece in figures.movers(shown, march)
    ]
    acts = [*marching, *changes.acted_out(event, shown, but=[each.piece.id for each in marching])]
    seconds = max((each.seconds for each in acts), default=0)
    focus = (lead.poses[-1].centre, lead.poses[0].centre)
    if shown.phase is Phase.DEPLOYMENT:
        return Cue(STAGGER, acts, routine=True)
    if lead.manner in (Manner.WALK, Manner.RUN):
        return Cue(seconds * 0.7, acts, focus)
    acts.append(Showing(seconds, tuple(measures.march(lead))))
    return Cue(seconds + GLANCE, acts, focus)


def _happening(event: Event, shown: State) -> Cue:
    involved = [piece for id in (event.whom, event.who) if (piece := figures.piece_for(shown, id))]
    focus = [*_impacts(event), *(piece.base.at for piece in involved)]
    marks = (*measures.shown(shown, event.evidence), *measures.sizes(shown, event))
    changed = list(changes.acted_out(event, shown))
    if any(isinstance(each, Score) for each in event.evidence):
        return Cue(RECKONING - BEAT, [Showing(RECKONING, marks)], focus)
    if fired := list(_fire(event)):
        flying = max(each.seconds for each in fired)
        lying = flying + 3 * DWELL
        return Cue(
            flying + DWELL, [Showing(lying, marks, after=0.8 * flying / lying), *fired, *changed], focus
        )
    if changed:
        losses = [each for each in event.evidence if isinstance(each, Loss)]
        harm = noises.of_harm(sum(len(each.fallen) for each in losses)) if losses else []
        return Cue(DWELL, [*changed, Showing(DWELL, marks)], focus, sounds=harm)
    if marks:
        rings = tuple(Ring(piece.base, palette.CHARGE) for piece in involved)
        return Cue(BEAT, [Showing(BEAT + DWELL, marks + rings)], focus)
    return Cue(GLANCE, routine=True)


def _impacts(event: Event) -> Iterator[Point]:
    for each in event.evidence:
        if isinstance(each, Template):
            yield centroid(each.outline)
        elif isinstance(each, Flight):
            yield from filter(None, (each.lands or each.aim, each.bounce))


def _fire(event: Event) -> Iterator[Animation]:
    for each in event.evidence:
        if isinstance(each, Template) and each.breath:
            yield Fire.filling(each, BURNING)
        elif isinstance(each, Flight) and each.lands:
            touches = tuple(filter(None, (each.muzzle, each.lands, each.bounce)))
            yield Shot(0.3 + length(touches) / SHOT_SPEED, touches, is_ball=event.rule == "battle.cannon")
