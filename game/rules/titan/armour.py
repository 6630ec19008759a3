"""Hits on vehicles: penetration, and the damage charts. No geometry."""

from enum import StrEnum
from functools import cache
from typing import NamedTuple

from game.engine.dice import D6, TWO_D6, Dice, Faces
from game.engine.readings import Account, Chart, Row, Sorting
from game.engine.requests import Each, Event, Modifier, Roll, Step
from game.files.reading import read_toml
from game.files.typed import Written
from game.rules.common.purposes import TO_PENETRATE, TO_SAVE
from game.rules.common.words import counted
from game.rules.titan.attacks import Toll, Victim, Volley
from game.rules.titan.catalogue import FOLDER, Datasheet
from game.rules.titan.wounding import STRENGTH_D, STRENGTH_D_NEEDS, unsaved

RULE = "titan.vehicle"


class Harm(StrEnum):
    NOTHING = "nothing"
    TEMPORARY = "temporary"
    PERMANENT = "permanent"
    STRUCTURAL = "structural"
    HEAVY = "heavy"


class Line(Written, frozen=True):
    highest: int
    harm: Harm
    name: str
    note: str = ""


class Wreck(Written, frozen=True):
    """On so much of a D6 it explodes, over a `radius` of so many D6 inches."""

    rule: str
    explodes_on: int
    radius: int
    strength: int
    ap: int = 0
    damage: int = 1


class DamageChart(Written, frozen=True, dict=True):
    """One kind of vehicle's. It adds 1 at an AP of `keen_ap` or better, and damage takes `sixths` of M."""

    rule: str
    penetrating: int
    sixths: int
    lines: tuple[Line, ...]
    wreck: Wreck
    keen_ap: int | None = None

    @property
    def chart(self) -> Chart[Harm]:
        return Chart(tuple(Row(line.highest, line.harm, line.name, line.note) for line in self.lines))


class Pierced(NamedTuple):
    glancing: int = 0
    penetrating: int = 0


class Piercing(Sorting, frozen=True):
    """Each die by itself, or all `together`. What `glances` equals the armour, and more penetrates."""

    glances: int
    together: bool = False
    may_glance: bool = True

    def read(self, faces: Faces, bonus: int) -> Pierced:
        totals = [sum(faces)] if self.together else faces
        return Pierced(
            self.may_glance * sum(total == self.glances for total in totals),
            sum(total > self.glances for total in totals),
        )

    def kind(self, face: int) -> int | Pierced:
        return face if self.together else self.read((face,), 0)

    def needs(self, bonus: int) -> str:
        return f"{max(1, self.glances + (not self.may_glance))}+"

    def account(self, faces: Faces, bonus: int) -> Account:
        counts = zip(self.read(faces, bonus), Pierced._fields, strict=True)
        words = [f"{count} {kind}" for count, kind in counts if count]
        return Account(", ".join(words) or "No effect", bool(words))


@cache
def charts() -> dict[str, DamageChart]:
    return read_toml(FOLDER / "damage.toml", dict[str, DamageChart])


def chart_of(sheet: Datasheet) -> DamageChart:
    return charts()[sheet.build]


def can_glance(volley: Volley, victim: Victim) -> bool:
    strength, dice = volley.weapon.strength, TWO_D6 if _is_smashing(volley) else D6
    return strength == "D" or strength + dice.count * dice.sides >= victim.armour


def batter(toll: Toll, volley: Volley, victim: Victim, hits: int) -> Step[Toll]:
    if not can_glance(volley, victim):
        yield Event(RULE, victim.id, f"S{volley.weapon.strength} cannot harm armour {victim.armour}.")
        return toll
    if _is_smashing(volley):
        pierced = yield Each(_smash, Pierced(), (piercing_roll(volley, victim, 1),) * hits)
    else:
        pierced = yield piercing_roll(volley, victim, hits)
    kinds = (volley, victim, pierced.penetrating, True), (volley, victim, pierced.glancing, False)
    after: Toll = yield Each(_pierce, toll, kinds)
    return after


def piercing_roll(volley: Volley, victim: Victim, hits: int) -> Roll:
    strength, purpose = volley.weapon.strength, f"{TO_PENETRATE} {{whom}}"
    if strength == "D":
        remark = Modifier(STRENGTH_D, 0, "Strength D, whatever the armour")
        reading = Piercing(STRENGTH_D_NEEDS - 1, may_glance=False)
        return Roll(STRENGTH_D, volley.by, purpose, Dice(hits), reading, (remark,), victim.id)
    remarks = [Modifier(RULE, 0, f"S{strength} against {victim.quadrant} armour {victim.armour}")]
    remarks += [Modifier("titan.monstrous", 0, "A monstrous creature adds 2D6")] * _is_smashing(volley)
    dice, reading = (
        TWO_D6 if _is_smashing(volley) else Dice(hits),
        Piercing(victim.armour - strength, _is_smashing(volley)),
    )
    return Roll(RULE, volley.by, purpose, dice, reading, tuple(remarks), victim.id)


def chart_roll(volley: Volley, victim: Victim, penetrates: bool, purpose: str = "damage to {whom}") -> Roll:
    table, ap = chart_of(victim.sheet), volley.weapon.ap
    modifiers = [Modifier(table.rule, table.penetrating, "Penetrating")] * penetrates
    modifiers += [Modifier(table.rule, 1, f"AP −{ap}")] * (table.keen_ap is not None and ap >= table.keen_ap)
    return Roll(table.rule, volley.by, purpose, D6, table.chart, tuple(modifiers), victim.id)


def _is_smashing(volley: Volley) -> bool:
    return volley.is_monstrous and not volley.weapon.is_gun and volley.weapon.strength != "D"


def _smash(so_far: Pierced, roll: Roll) -> Step[Pierced]:
    more = yield roll
    return Pierced(so_far.glancing + more.glancing, so_far.penetrating + more.penetrating)


def _pierce(toll: Toll, hits: tuple[Volley, Victim, int, bool]) -> Step[Toll]:
    """Each hit that is not saved rolls on the chart D times."""
    volley, victim, count, penetrates = hits
    if toll.is_fatal(victim):
        return toll
    kind = "penetrating" if penetrates else "glancing"
    count = yield from unsaved(volley, victim, count, f"{TO_SAVE}, {kind}")
    if count and (times := volley.weapon.damage) > 1:
        text = f"{counted(count, f'{kind} hit')} at D {times}: {count * times} rolls on the damage chart."
        yield Event(RULE, volley.by, text, victim.id)
    rolls = ((volley, victim, penetrates),) * count * volley.weapon.damage
    after: Toll = yield Each(_damage, toll.plus(penetrations=count * penetrates), rolls)
    return after


def _damage(toll: Toll, hit: tuple[Volley, Victim, bool]) -> Step[Toll]:
    volley, victim, penetrates = hit
    if toll.is_fatal(victim):
        return toll
    harm = yield chart_roll(volley, victim, penetrates)
    while harm is Harm.HEAVY:
        if (toll := toll.plus(wounds=1)).is_fatal(victim):
            return toll
        yield Event(
            "super-heavy.heavy", victim.id, "Heavy damage: a hull point, and a second roll without the +2."
        )
        harm = yield chart_roll(volley, victim, False, "second roll for {whom}")
    return toll.plus(harm is Harm.STRUCTURAL, 0, harm is Harm.TEMPORARY, harm is Harm.PERMANENT)
