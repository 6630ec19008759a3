"""Bows, guns and bolt throwers."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from game.engine.requests import Event, Modifier, Refusal, Step
from game.rules.battle import casualties, missiles
from game.rules.battle.catalogue import Engine, Gear, Size, Source, Trait
from game.rules.battle.evidence import span
from game.rules.battle.missiles import Quarry, Tolls, Volley
from game.rules.battle.moving import LEEWAY, has_marched
from game.rules.battle.pieces import Mark, Piece
from game.rules.battle.sight import Cover, checked_view
from game.rules.battle.state import State
from game.rules.battle.targets import Target, explain, has_many_troops, quarry_of, target_for
from game.rules.battle.units import Unit
from game.rules.battle.wounding import Hit, luck_of
from game.rules.common.words import inches
from game.table.blocks import Face

RULE, BOLT = "battle.shoot", "battle.bolt-thrower"
LONG_RANGE = Modifier(RULE, -1, "Over half range")
MOVED = Modifier(RULE, -1, "Moved")
STANDING = Modifier("battle.charge", -1, "Stand and shoot")
LARGE_TARGET = Modifier("monster.one-target", 1, "Large target")
LONE_MAN = Modifier("character.near-unit", -1, "A lone man on foot")


class ShotPlan(Struct, frozen=True):
    """`target` is the piece aimed at. A bolt may go through as many as `ranks`."""

    unit: int
    target: int
    volleys: tuple[Volley, ...]
    quarry: Quarry
    evidence: tuple[object, ...]
    why: tuple[Event, ...] = ()
    ranks: int = 1

    def carry_out(self, state: State) -> Step[State]:
        rule, shot = self.volleys[0].hit.rule, state.units[self.unit].marked(Mark.SHOT)
        state = yield from state.after(
            rule, self.unit, "{who} shoot[s] at {whom}.", *self.evidence, *shot, whom=self.target
        )
        yield from explain(self.why)
        for volley in self.volleys:
            if state.pieces[self.target].is_in_play:
                tolls = yield from fly(volley, self._quarry_in(state), self.ranks)
                state = yield from casualties.apply(state, tolls, volley.hit.by)
        return state

    def _quarry_in(self, state: State) -> Quarry:
        unit, piece = state.unit_of(self.target), state.pieces[self.target]
        quarry = quarry_of(Target(unit, None if piece.id == unit.id else piece))
        return replace(quarry, sheltered=self.quarry.sheltered)


def fly(volley: Volley, quarry: Quarry, ranks: int = 1) -> Step[Tolls]:
    """After each kill, a bolt goes on into the next rank at 1 less Strength."""
    tolls = yield from missiles.loose(volley, quarry)
    troops, hit, last = quarry.figures[0].body, volley.hit, tolls
    for _ in range(min(ranks, hit.strength) - 1):
        lost = sum(toll.wounds for toll in last if toll.piece == troops.id)
        left = replace(troops, wounds=troops.wounds - lost)
        if not 0 < left.models < troops.models:
            break
        troops, hit = left, replace(hit, strength=hit.strength - 1)
        yield Event(BOLT, hit.by, f"The bolt goes on into the next rank, at Strength {hit.strength}.")
        last = yield from missiles.on_figure(replace(quarry.figures[0], body=troops), hit, 1)
        tolls += last
    return tolls


def check_may_shoot(state: State, unit: Unit, rule: str) -> None:
    reasons = (
        (unit.is_fleeing, "[is|are] fleeing"),
        (state.is_engaged(unit), "[is|are] in a melee"),
        (unit.has(Mark.SHOT), "[has|have] already shot in this turn"),
        (unit.has(Mark.SILENCED), "may not shoot in this turn"),
        (has_marched(unit), "[has|have] marched"),
        (unit.is_machine and unit.lead.spent > 0, "has moved, and a war machine cannot move and fire"),
        (unit.lead.silent > 0, "is silent after a misfire"),
    )
    if reason := next((words for holds, words in reasons if holds), None):
        raise state.refusal(rule, f"{{who}} {reason}.", unit.id)


def plan_shot(state: State, unit: Unit, id: int, standing: bool = False) -> ShotPlan:
    """`standing` to shoot at a charger, it waits until he is in range."""
    engine = unit.lead.kit.breed.engine
    rule = BOLT if engine and engine.shot is Source.BOLT else RULE
    if rule == RULE and not any(shooters(unit)):
        raise state.refusal(rule, "{who} [has|have] no bows or guns in the front rank.", unit.id)
    check_may_shoot(state, unit, rule)
    target = Target(state.unit_of(id), None) if standing else target_for(state, unit, id, rule)
    sight = checked_view(state, rule, unit, target.unit, target.piece)
    way = span(unit.block, target.unit.place_of(target.body))
    against = (*mark_of(target.body, target.unit.is_lone_character), *cover_of(sight.cover))
    against += (STANDING,) * standing
    quarry = quarry_of(target)
    if standing:
        quarry = replace(quarry, sheltered=has_many_troops(target.unit))
    if rule == BOLT and engine and unit.troops:
        _check_range(state, rule, unit, way.inches, engine.range)
        bolt = bolt_from(unit.id, unit.troops.profile.ballistic_skill, engine, way.inches, against)
        why = (*target.why, *_only_troops(unit, target, quarry))
        volleys = _that_can_hit(state, unit, [bolt])
        return ShotPlan(
            unit.id, target.body.id, volleys, quarry, (sight.line, way), why, _ranks_met(unit, target)
        )
    volleys = _that_can_hit(state, unit, list(_volleys(state, unit, way.inches, against, standing)))
    return ShotPlan(unit.id, target.body.id, volleys, quarry, (sight.line, way), target.why)


def stand_and_shoot(state: State, unit: Unit, charger: Unit) -> ShotPlan | None:
    try:
        return None if unit.is_machine else plan_shot(state, unit, charger.id, standing=True)
    except Refusal:
        return None


def shooters(unit: Unit) -> Iterator[tuple[Piece, Gear, int]]:
    """Each piece with a missile weapon, and how many of it stand in the front rank."""
    front = [cell.piece for cell in unit.formation.cells if not cell.rank]
    for member in unit.members:
        weapon, carrier = member.kit.missile, unit.carrier_of(member)
        is_busy = member.has(Mark.CAST) or _marched_to_join(carrier)
        if weapon and not is_busy and (count := front.count(carrier.id)):
            yield member, weapon, count


def volley_from(
    piece: Piece, weapon: Gear, shots: int, distance: float, against: tuple[Modifier, ...]
) -> Volley:
    hit = Hit(RULE, piece.id, weapon.strength, Source.MISSILE, piercing=weapon.piercing, luck=luck_of(piece))
    own = (*_long_range(distance, weapon.range), *(MOVED,) * (piece.spent > 0))
    return Volley(weapon.name.lower(), shots, piece.profile.ballistic_skill, hit, (*own, *against))


def bolt_from(
    machine: int, skill: int, engine: Engine, distance: float, against: tuple[Modifier, ...]
) -> Volley:
    hit = Hit(BOLT, machine, engine.strength, Source.BOLT, wounds=engine.wounds, allows_saves=False)
    return Volley("bolt", 1, skill, hit, (*_long_range(distance, engine.range), *against))


def mark_of(body: Piece, alone: bool) -> Iterator[Modifier]:
    """How good a mark the target makes."""
    if body.kit.has(Trait.LARGE):
        yield LARGE_TARGET
    elif alone and body.kit.size is Size.SMALL:
        yield LONE_MAN
    elif alone and (body.kit.steed or body.kit.breed.is_monster):
        yield Modifier("monster.one-target", 0, "A rider is no lone man on foot")


def cover_of(cover: Cover) -> tuple[Modifier, ...]:
    return (Modifier(RULE, -cover, f"{cover.name.capitalize()} cover"),) if cover else ()


def _marched_to_join(piece: Piece) -> bool:
    on_foot = piece.joined is not None and not piece.kit.has(Trait.FLIES)
    return on_foot and piece.spent > piece.kit.movement + LEEWAY


def _long_range(distance: float, reach: int) -> tuple[Modifier, ...]:
    return (LONG_RANGE,) * (distance > reach / 2)


def _volleys(
    state: State, unit: Unit, distance: float, against: tuple[Modifier, ...], standing: bool
) -> Iterator[Volley]:
    """A champion shoots with his troops, in one roll."""
    ready = [each for each in shooters(unit) if not (each[1].move_or_fire and each[0].spent)]
    if not ready:
        raise state.refusal(RULE, "{who} [has|have] moved, with a weapon that cannot move and fire.", unit.id)
    if not standing:
        _check_range(state, RULE, unit, distance, max(weapon.range for _, weapon, _ in ready))
    alike: dict[object, Volley] = {}
    for piece, weapon, shots in ready:
        if standing or distance <= weapon.range:
            volley = volley_from(piece, weapon, shots, distance, against)
            like = alike.get(key := (weapon, volley.ballistic_skill, volley.hit.luck))
            alike[key] = replace(like, shots=like.shots + shots) if like else volley
    yield from alike.values()


def _that_can_hit(state: State, unit: Unit, volleys: list[Volley]) -> tuple[Volley, ...]:
    if not any(volley.can_hit for volley in volleys):
        raise state.refusal(RULE, f"{{who}} would need {volleys[0].need} to hit, and 9 is the most.", unit.id)
    return tuple(volley for volley in volleys if volley.can_hit)


def _check_range(state: State, rule: str, unit: Unit, distance: float, reach: int) -> None:
    if distance > reach:
        text = f"That is {inches(distance)} off, and {{who}} can shoot {reach} in."
        raise state.refusal(rule, text, unit.id)


def _ranks_met(unit: Unit, target: Target) -> int:
    """From the flank, the files are its ranks."""
    if target.piece or not target.unit.is_regiment:
        return 1
    ranks, face = target.unit.formation.ranks, target.unit.block.face_toward(unit.block.centre)
    return len(ranks) if face in (Face.FRONT, Face.REAR) else ranks[0]


def _only_troops(unit: Unit, target: Target, quarry: Quarry) -> Iterator[Event]:
    if quarry.sheltered and len(quarry.figures) > 1:
        text = "A bolt is aimed as an arrow is, so among five or more of {whom} it finds only troops."
        yield Event("character.cannon-aim", unit.id, text, target.unit.id)
