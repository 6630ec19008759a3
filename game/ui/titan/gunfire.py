"""Which kind of shot each weapon makes, and where those of a volley go."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.journal import Entry, Rolled
from game.rules.common.purposes import TO_HIT
from game.rules.titan.catalogue import Weapon
from game.rules.titan.evidence import Blast, Fire
from game.rules.titan.state import State
from game.rules.titan.units import Unit
from game.table.bases import Base
from game.table.geometry import Point, heading, offset
from game.ui.kit.dice import scoring
from game.ui.table.animations import FLAMES, SMOKE
from game.ui.titan.attack import evidence_in
from game.ui.titan.lights import scattered
from game.ui.titan.shots import Beam, BlastBeam, Cut, Lightning, Missile, Shell, Shot, Tracer

MOST_SHOTS = 20
WIDE_BY = 1.6  # inches beyond the rim


class Effect(NamedTuple):
    """`size` is in inches. Each shot takes so many `seconds`, and the next follows after a `gap`."""

    kind: type[Shot]
    colour: str
    size: float
    seconds: float = 0.6
    gap: float = 0.12


BIG_SHELL = Effect(Shell, FLAMES[2], 0.55, 1.15)
SMALL_ARMS = Effect(Tracer, FLAMES[1], 0.09, 0.55, 0.035)
HEAVY_BLOW, BARE_BLOW = Effect(Cut, "#ffb070", 0.24, 0.45, 0.14), Effect(Cut, SMOKE, 0.08, 0.3, 0.03)
EFFECTS = {
    "battle-cannon": BIG_SHELL._replace(size=0.42),
    "demolisher": BIG_SHELL._replace(size=0.46),
    "skullhurler": BIG_SHELL._replace(colour="#ff3a2a"),
    "wraithcannon": Effect(BlastBeam, "#48e0ff", 0.42, 0.9),
    "blastcannon": Effect(Beam, "#6ab8ff", 0.5),
    "sun-sceptre": Effect(Beam, "#ffd84a", 0.3),
    "laser-destroyer": Effect(Beam, "#ff4a3a", 0.28),
    "laser-destructor": Effect(Beam, "#ff5ad0", 0.28),
    "lascannon": Effect(Beam, "#ff4a3a", 0.17),
    "lightning-arcs": Effect(Lightning, "#5dff8c", 0.11, 0.35, 0.06),
    "falling-stars": Effect(Missile, "#5dff8c", 0.42, 1.0, 0.2),
    "missile-racks": Effect(Missile, FLAMES[2], 0.24, 0.9, 0.1),
    "gatling": Effect(Tracer, FLAMES[2], 0.17, 0.55, 0.055),
    "mega-bolter": Effect(Tracer, FLAMES[1], 0.15, 0.55, 0.045),
    "autocannon": Effect(Tracer, FLAMES[1], 0.22, 0.5, 0.18),
    "heavy-bolters": Effect(Tracer, FLAMES[1], 0.12, 0.55, 0.09),
    "lasgun": SMALL_ARMS._replace(colour="#ff5a4a"),
    "blade": HEAVY_BLOW._replace(colour="#9fe4ff", size=0.32),
}


def effect_of(weapon: Weapon, bearer: Unit) -> Effect:
    """One that is not listed looks like others of its sort."""
    if not weapon.is_gun:
        return EFFECTS.get(weapon.id, BARE_BLOW if bearer.sheet.is_infantry else HEAVY_BLOW)
    return EFFECTS.get(weapon.id, BIG_SHELL if weapon.blast else SMALL_ARMS)


def volley_for(state: State, fire: Fire, entry: Entry) -> list[Shot]:
    """What flies at this entry of an attack. A shell waits until any re-roll has said where it lands."""
    if isinstance(entry, Rolled) and entry.roll.purpose.startswith(TO_HIT) and not fire.weapon.blast:
        return volley(state, fire, scoring(entry))
    return [shot for blast in evidence_in([entry], Blast) for shot in volley(state, fire, [blast.rolls > 0])]


def volley(state: State, fire: Fire, hits: Sequence[bool]) -> list[Shot]:
    """A shot for each die, from those who bear the weapon. A hit lands on a model, and a miss beside it."""
    unit, target, hits = state.units[fire.unit], state.units[fire.target], hits[:MOST_SHOTS]
    if not (unit.is_in_play and target.is_in_play):
        return []
    kind, colour, size, each, gap = effect_of(fire.weapon, unit)
    seconds, shots = each + gap * (len(hits) - 1), []
    bearers, marks = _bearers(unit, fire.weapon), list(target.bases.values())
    for number, is_hit in enumerate(hits):
        bearer = bearers[number % len(bearers)]
        nearest = min(marks, key=lambda base: base.distance_to(bearer.at))
        if fire.weapon.is_gun:
            mark = (
                Base(target.centre, 1, 0)
                if fire.weapon.blast and target.count > 1
                else marks[number % len(marks)]
            )
            end = _point_of_impact(mark, bearer.at, number, is_hit)
        else:
            end = scattered(_rim_toward(nearest, bearer.at, 0.6), number, 0.25 * nearest.radius)
        shots.append(
            kind(
                seconds,
                start=_rim_toward(bearer, end, 1 if fire.weapon.is_gun else 0),
                end=end,
                colour=colour,
                size=size,
                hits=is_hit,
                begins=number * gap / seconds,
                span=each / seconds,
            )
        )
    return shots


def _bearers(unit: Unit, weapon: Weapon) -> list[Base]:
    arms = unit.sheet.arms
    return (unit.bearers(arms.index(weapon)) if weapon in arms else []) or list(unit.bases.values())


def _rim_toward(base: Base, point: Point, share: float) -> Point:
    core = base.core_nearest(point)
    return offset(core, heading(core, point), share * base.radius)


def _point_of_impact(mark: Base, source: Point, number: int, is_hit: bool) -> Point:
    if is_hit:
        return scattered(_rim_toward(mark, source, 0.35), number, 0.45 * mark.radius)
    aside = heading(source, mark.at) + (70 if number % 2 else -70)
    return scattered(offset(mark.at, aside, mark.extent + WIDE_BY), number, WIDE_BY / 2)
