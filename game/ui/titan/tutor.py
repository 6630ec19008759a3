"""What the giants add to their lessons: reaches and ranges, and what each step leaves to be seen."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import TypeVar

from msgspec.structs import replace

from game.engine.journal import Rolled
from game.engine.requests import Event
from game.rules.common.scores import Score
from game.rules.common.words import inches
from game.rules.titan import moving, orders
from game.rules.titan.charging import charge_range
from game.rules.titan.deploying import zone_of
from game.rules.titan.evidence import Blast, Claim, Crippling, Explosion, Journey, Loss, Quadrant
from game.rules.titan.state import Phase, State
from game.rules.titan.units import Unit, nearest_bases
from game.table.bases import Base
from game.ui.exhibit.programme import Attempt, Step, Told
from game.ui.exhibit.traces import GHOSTLY
from game.ui.exhibit.tutor import Guide, Trace, Tutor, ring
from game.ui.kit import palette
from game.ui.kit.labels import tag
from game.ui.table.labelling import name_of_zone
from game.ui.table.marks import Mark, Wash, rim
from game.ui.titan import figures, gunfire, markings, measures
from game.ui.titan.attack import evidence_in, harm_of, latest
from game.ui.titan.wreckage import Burning

T = TypeVar("T")

NEAR_THE_LIMIT = 3  # inches: a limit that is missed or made by less is kept in view
CHART_ROOM = 7  # inches that are kept in view beyond a vehicle, for its damage chart
SMOULDERING, IN_FLIGHT = 0.5, 0.27  # the moments at which a wreck's fire and a shot are left


class TitanTutor(Tutor):
    closest, farthest_still = 64, 21

    def guides(self, attempt: Attempt) -> Sequence[Guide]:
        state, order = attempt.before, attempt.order
        if not isinstance(order, orders.UnitOrder) or not figures.piece_for(state, order.unit):
            return ()
        refused = measures.own(state, attempt.refusal.evidence) if attempt.refusal else ()
        return [*_limits(state, state.units[order.unit], order), *refused]

    def traces(self, told: Sequence[Told], step: Step) -> Iterable[Trace]:
        for each, journey in _found(told, Journey):
            unit = each.before.units[journey.unit]
            guide = measures.journey(unit, journey)
            if each.before.phase is Phase.DEPLOYMENT:  # it is the zone that matters, and not the distance
                zone = zone_of(each.before, unit.side)
                both = [*zone, *zone_of(each.before, 1 - unit.side)]
                guide = guide._replace(labels=[name_of_zone(zone)], points=both)
            corners = [point for base in unit.bases.values() for point in rim(base, 0, 90)]
            yield Trace(
                each.place,
                guide._replace(points=[*guide.points, *corners]),
                [figures.ghost_of(unit, GHOSTLY)],
            )

    def summary(self, earlier: Sequence[Told], told: Sequence[Told]) -> Iterable[Guide]:
        if not told:
            return
        last: State = told[-1].after
        yield from _attack([*earlier, *told], len(earlier))
        yield from _shots([*earlier, *told], len(earlier))
        yield from _wrecks([*earlier, *told])
        yield from _losses(told)
        for each, thing in _found(told, Crippling):
            yield from measures.own(each.before, [thing])
        for each, blast in _found(told, Blast)[-2:]:
            yield from measures.own(each.before, [blast])
        for each, claim in _found(told, Claim):
            yield Guide(marks=measures.claimants(each.before, claim))
        scored = (
            each
            for each in reversed(told)
            if isinstance(each.entry, Event) and evidence_in([each.entry], Score)
        )
        for each in list(scored)[:1]:
            assert isinstance(each.entry, Event)
            yield from measures.scores(each.before, each.entry)
        yield Guide(points=[point for at in last.setting.objectives for point in markings.reach_of(at)])

    def replaced(self, told: Told) -> Iterable[Mark]:
        journeys = evidence_in([told.entry], Journey)
        return [
            mark for each in journeys for mark in measures.journey(told.before.units[each.unit], each).marks
        ]


TUTOR = TitanTutor()


def _found(told: Sequence[Told], kind: type[T]) -> list[tuple[Told, T]]:
    return [(each, thing) for each in told for thing in evidence_in([each.entry], kind)]


def _limits(state: State, unit: Unit, order: orders.UnitOrder) -> Iterator[Guide]:
    if isinstance(order, orders.Move):
        most = moving.allowance(state, unit)
        yield ring(
            Base(unit.centre, 0, 0), most, f"Move {inches(most)}", palette.MOVE, order.to, NEAR_THE_LIMIT
        )
    if not isinstance(order, (orders.Charge, orders.Shoot)) or not figures.piece_for(state, order.target):
        return
    base, mark = nearest_bases(unit, state.units[order.target])
    if isinstance(order, orders.Charge):
        limits = {charge_range(unit): "Charge"}
    else:
        limits = {
            gun.range: "Range" for at, gun in unit.weapons.items() if at in (order.weapons or unit.weapons)
        }
    for distance, word in limits.items():
        if distance:
            yield ring(base, distance, f"{word} {inches(distance)}", palette.CHARGE, mark.at, NEAR_THE_LIMIT)


def _attack(told: Sequence[Told], first: int) -> Iterator[Guide]:
    """The last explosion; or else the last quadrants, and the last chart if it was rolled from `first` on."""
    for each, explosion in _found(told, Explosion)[-1:]:
        yield from measures.own(each.before, [explosion])
    charted = [
        place for place, each in enumerate(told) if isinstance(each.entry, Rolled) and harm_of(each.entry)
    ]
    if _found(told, Explosion):
        return
    for each, quadrant in _found(told, Quadrant)[-1:]:
        yield from measures.own(each.before, [quadrant])
        if charted:
            base = each.before.units[quadrant.unit].base
            aside = math.copysign(base.extent + CHART_ROOM, base.at[0] - quadrant.toward[0])
            yield Guide(points=[(base.at[0] + aside, base.at[1])])
    for place in charted[-1:]:
        if place >= first:
            yield from latest([each.entry for each in told[: place + 1]]).chart(told[place].before)


def _shots(told: Sequence[Told], first: int) -> Iterator[Guide]:
    """The last volley from `first` on, caught in flight."""
    for place, each in reversed(list(enumerate(told))[first:]):
        fire = latest([earlier.entry for earlier in told[:place]]).fire
        if fire and (shots := gunfire.volley_for(each.before, fire, each.entry)):
            if fire.weapon.is_gun:
                stills = (
                    shot.marks(shot.begins + shot.span * (IN_FLIGHT + 0.2 * shot.begins)) for shot in shots
                )
                yield Guide(marks=[mark for marks in stills for mark in marks])
            return


def _wrecks(told: Sequence[Told]) -> Iterator[Guide]:
    for each, loss in _found(told, Loss):
        if (unit := each.before.units[loss.unit]).sheet.is_vehicle:
            for wreck in (figures.remains(unit, base) for base in loss.fallen):
                yield Guide(
                    marks=list(Burning(1, wreck).marks(SMOULDERING)),
                    points=rim(wreck.base, 0, 90),
                    figures=[wreck],
                )


def _losses(told: Sequence[Told]) -> Iterator[Guide]:
    """The slain lie where they stood, and each unit that is left has the sum of its losses."""
    by_unit: defaultdict[int, list[tuple[Told, Loss]]] = defaultdict(list)
    for each, loss in _found(told, Loss):
        by_unit[loss.unit].append((each, loss))
    for id, own in by_unit.items():
        unit, is_left = own[0][0].before.units[id], told[-1].after.units[id].is_in_play
        remains = [figures.remains(unit, base) for _, loss in own for base in loss.fallen]
        if not unit.sheet.is_vehicle:
            stains = [Wash(tuple(rim(each.base, 0.08, 15)), palette.STRUCK, 0.55, edge=0) for each in remains]
            yield Guide(marks=stains, figures=[replace(each, opacity=GHOSTLY) for each in remains])
        if is_left:
            words = measures.toll(unit, [loss for _, loss in own])
            yield measures.beside(told[-1].after.units[id], partial(tag, words, fill=palette.BAD))
