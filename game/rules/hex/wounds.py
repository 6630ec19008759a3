"""From an impact to damage and knockout. Only `suffer` needs the state, so the odds follow the rest."""

from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from game.engine.dice import PERCENTILE, Dice, Faces
from game.engine.readings import Account, Chart, Row, Total
from game.engine.requests import Event, Modifier, Roll, Step, literal
from game.rules.common.words import counted
from game.rules.hex.evidence import Hit
from game.rules.hex.orders import Attack
from game.rules.hex.pieces import Horse, Man, Piece, Standing
from game.rules.hex.skills import Under
from game.rules.hex.state import Stage, State
from game.rules.hex.tables import PLACE_DIE, Armour, BodyPart, Impact, Knockout, Tables

DOWN_DIE = Dice(sides=2)
LEG = "leg"
LEG_DIVISOR, BULK_DIVISOR = 2, 3  # of the impact on a horse
STROKE_REMARKS = {Attack.SHORT: "Short stroke: half", Attack.LONG: "Long stroke: double"}


class Force(Struct, frozen=True):
    """What strikes. `label` and `rule` name it in the roll for its impact."""

    impact: str
    label: str
    rule: str
    blunt: bool = False
    attack: Attack = Attack.NORMAL


class Victim(Struct, frozen=True):
    id: int
    is_horse: bool
    armour: Armour
    kv: int
    damage: int

    @classmethod
    def of(cls, piece: Piece) -> "Victim":
        return cls(piece.id, isinstance(piece, Horse), piece.armour, piece.kv, piece.damage)


class Harm(Struct, frozen=True):
    """What a blow that has hit comes to. `down` is a number of phases."""

    damage: int = 0
    out: bool = False
    down: int = 0


class Delivered(Struct, frozen=True):
    """The impact, as the stroke makes it. Halves round down."""

    attack: Attack

    def read(self, faces: Faces, bonus: int) -> int:
        rolled = max(0, sum(faces) + bonus)
        return {Attack.SHORT: rolled // 2, Attack.LONG: rolled * 2}.get(self.attack, rolled)

    def needs(self, bonus: int) -> str:
        return ""

    def account(self, faces: Faces, bonus: int) -> Account:
        change = {Attack.SHORT: " ÷ 2", Attack.LONG: " × 2"}.get(self.attack)
        working = f"{sum(faces) + bonus}{change} = " if change else ""
        return Account(f"{working}{self.read(faces, bonus)}")


def wound(tables: Tables, striker: int | None, force: Force, victim: Victim) -> Step[Harm]:
    """With no striker, the victim's own side rolls."""
    who, whom = (victim.id, None) if striker is None else (striker, victim.id)
    parts = tables.places.horse if victim.is_horse else tables.places.man
    part = yield Roll("hex.damage", who, "place", PLACE_DIE, place_chart(parts), whom=whom)
    dice, bonus = Impact.parse(force.impact)
    modifiers = [Modifier(force.rule, bonus, force.label)]
    if force.attack in STROKE_REMARKS:
        modifiers.append(Modifier("hex.stroke", 0, STROKE_REMARKS[force.attack]))
    impact = yield Roll("hex.damage", who, "impact", dice, Delivered(force.attack), tuple(modifiers), whom)
    hit = Hit(
        victim.id,
        part.name,
        impact,
        divisor(part.name) if victim.is_horse else 1,
        tables.armour.of(victim.armour, force.blunt),
        part.times,
        victim.damage,
        victim.kv,
    )
    yield from _told(hit, force.blunt)
    if not hit.damage:
        return Harm()
    return Harm(hit.damage, out=(yield from _drops(tables.knockout, striker, hit)))


@lru_cache(maxsize=8)
def place_chart(parts: tuple[BodyPart, ...]) -> Chart[BodyPart]:
    return Chart(
        tuple(Row(part.highest, part, part.name.capitalize(), f"Damage ×{part.times}") for part in parts)
    )


def divisor(place: str) -> int:
    return LEG_DIVISOR if LEG in place.lower() else BULK_DIVISOR


def knockout_chance(knockout: Knockout, damage: int, kv: int) -> int:
    # Rounded, or three tenths would come out a hair over 3 in 30.
    return next(
        (step.chance for step in knockout.steps if damage < round(step.under * kv, 6)), knockout.beyond
    )


def phases_down(rule: str, who: int) -> Roll:
    return Roll(rule, who, "phases down", DOWN_DIE, Total())


def suffer(state: State, id: int, harm: Harm, rule: str) -> Step[State]:
    """One who is knocked out is left where he is, for `falls.drop`. `rule` is what knocks a man down."""
    piece = replace(state.pieces[id], damage=state.pieces[id].damage + harm.damage)
    if harm.out:
        piece = replace(piece, standing=Standing.OUT)
        return (yield from state.after("hex.knockout", id, "{who} is knocked out.", piece))
    if harm.damage:
        piece = replace(piece, frightened=True) if isinstance(piece, Horse) else piece
        words = f"{{who}} is hurt: {piece.damage} damage in all, against a KV of {piece.kv}."
        state = yield from state.after("hex.knockout", id, words, piece)
    if harm.down and isinstance(piece, Man):
        # One who falls in the control rolls loses all of this phase, so it is the first of them.
        until = state.phase + harm.down - (state.stage is Stage.CONTROL)
        piece = replace(piece, down_until=max(piece.down_until, until), halted=True, run=0)
        state = yield from state.after(rule, id, f"{{who}} is down for {counted(harm.down, 'phase')}.", piece)
    return state


def _told(hit: Hit, blunt: bool) -> Step[None]:
    place = literal(hit.place)
    if hit.divisor > 1:
        words = f"On a horse's {place}, impact {hit.impact} ÷ {hit.divisor} leaves {hit.divided}."
        yield Event("horse.damage", hit.target, words)
    armour = f"armour {hit.armour}" + " against blunt impact" * blunt
    if hit.damage:
        less = f" less {armour}" if hit.armour else ""
        words = f"Impact {hit.divided}{less}, ×{hit.times} for the {place}: {hit.damage} damage."
    else:
        result = f"does not get through {armour}" if hit.armour else "does no harm"
        words = f"Impact {hit.divided} on the {place} {result}."
    yield Event("hex.damage", hit.target, words, evidence=(hit,))


def _drops(knockout: Knockout, striker: int | None, hit: Hit) -> Step[bool]:
    if not (chance := knockout_chance(knockout, hit.total, hit.kv)):
        return False
    remark = Modifier("hex.knockout", 0, f"Damage {hit.total} against KV {hit.kv}")
    reading = Under(chance, "Knocked out", "Still conscious")
    roll = Roll("hex.knockout", striker, "to knock out {whom}", PERCENTILE, reading, (remark,), hit.target)
    return bool((yield roll))
