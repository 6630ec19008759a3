"""A battle's units as pieces for the table view: one for a regiment's troops, and one for each other base."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import replace

from game.rules.battle import pieces as rules
from game.rules.battle.catalogue import Role
from game.rules.battle.evidence import March
from game.rules.battle.pieces import Mark, Office, Reaction
from game.rules.battle.state import State
from game.rules.battle.units import Unit
from game.rules.common.words import listed
from game.table.geometry import Point
from game.ui.battle.looks import bearer_of, look_of, tray_of, trooper_of
from game.ui.kit import palette
from game.ui.kit.icons import SIDE_MARKS
from game.ui.table.oblongs import Oblong, box_round
from game.ui.table.pieces import Badge, Figure, Health, Piece

NEAR_ENOUGH = 0.2  # inches by which a click may miss a base
MAGIC = "#d9b3ff"
UNIT_BADGES = {
    Mark.FLEEING: Badge("Fleeing", "fleeing", palette.BAD),
    Mark.BROKEN: Badge("Broken", "fleeing", palette.BAD),
    Mark.AFRAID: Badge("Afraid", "stunned", palette.CHARGE),
}
REACTION_BADGES = {
    Reaction.UNTESTED: Badge("Masterless", "drop-lead", palette.CHARGE),
    Reaction.OBEYS: Badge("Obeys", "tick", palette.GOOD),
    Reaction.FLEES: Badge("Flees the field", "bolting", palette.BAD),
    Reaction.RAMPAGES: Badge("Rampaging", "charge", palette.BAD),
    Reaction.GUARDS: Badge("Guarding", "hold", palette.CHARGE),
}
SILENT = Badge("Silent", "cross", palette.BAD)
RETIRED = Badge("Retired", "backward", palette.CHARGE)
DUEL = Badge("Duel", "weapons", "#ffe9a0")
GENERAL = Badge("General", "crown", palette.BRASS)


def pieces(state: State) -> dict[int, Piece]:
    standing = {piece.id: piece for unit in state.units.values() for piece in pieces_of(unit)}
    for pair in duellists(state):
        upper = min(pair, key=lambda piece: box_round(piece.base).top)
        standing[upper.id] = replace(upper, badges=(DUEL, *upper.badges))
    return standing


def duellists(state: State) -> Iterator[list[Piece]]:
    for duel in state.duels:
        pair = [piece for id in duel.pair if (piece := piece_for(state, id))]
        if len(pair) == len(duel.pair):
            yield pair


@lru_cache(maxsize=256)
def pieces_of(unit: Unit) -> tuple[Piece, ...]:
    """Its lead first."""
    seen = (guest for guest in unit.guests if not guest.has(Mark.HIDDEN))
    return tuple(_piece(unit, body) for body in (unit.lead, *seen))


def piece_for(state: State, id: int | None) -> Piece | None:
    """The one on whose base a piece of the rules is seen, if it is on the table."""
    if id is None or not 0 <= id < len(state.pieces) or not state.pieces[id].is_in_play:
        return None
    shown = pieces_of(state.unit_of(id))
    return next((piece for piece in shown if id in piece.ids), shown[0])


def movers(state: State, march: March) -> tuple[Piece, ...]:
    """A whole unit, or a character who is leaving one."""
    if march.unit in state.units:
        return pieces_of(state.units[march.unit])
    return (piece,) if (piece := piece_for(state, march.unit)) else ()


def base_of(piece: Piece) -> Oblong:
    assert isinstance(piece.base, Oblong)
    return piece.base


def piece_at(state: State, point: Point) -> Piece | None:
    """A character in a regiment comes before its troops."""
    gaps = [(base_of(piece).block.distance_to(point), piece) for piece in pieces(state).values()]
    near = [each for each in gaps if each[0] <= NEAR_ENOUGH]
    return min(near, key=lambda each: (each[0], bool(each[1].ranks)))[1] if near else None


def _piece(unit: Unit, body: rules.Piece) -> Piece:
    riders = unit.riders_of(body)
    has_ranks = unit.is_regiment and body.id == unit.id
    return Piece(
        body.id,
        trooper_of(body) if unit.is_regiment and body.office is Office.CHAMPION else look_of(body, riders),
        Oblong.of(unit.place_of(body), 0 if has_ranks else body.kit.height),
        tuple(_badges(unit, body)),
        gauges=tuple(_healths(body, riders)),
        riders=tuple(rider.id for rider in riders),
        ranks=tuple(_ranks(unit)) if has_ranks else (),
        name=_name(body, riders),
        tray=tray_of(unit) if has_ranks else None,
    )


def _name(body: rules.Piece, riders: list[rules.Piece]) -> str:
    if body.role is Role.MACHINE or not riders:
        return body.name
    return f"{listed([rider.name for rider in riders])} on {body.name}"


def _ranks(unit: Unit) -> Iterator[Figure]:
    """A hidden assassin passes for one more trooper."""
    troops, trooper = unit.lead, trooper_of(unit.lead)
    passing = {troops.id, *(guest.id for guest in unit.guests if guest.has(Mark.HIDDEN))}
    bearer = unit.cell_of(troops) if troops.standard else None
    for cell in sorted(unit.formation.cells, key=lambda cell: cell.back):
        if cell.piece in passing:
            ahead = (unit.formation.depth - cell.depth) / 2 - cell.back
            yield Figure(bearer_of(troops) if cell == bearer else trooper, ahead, cell.right)


def _badges(unit: Unit, body: rules.Piece) -> Iterator[Badge]:
    aboard = (body, *unit.riders_of(body))
    if body.id == unit.id:
        states = [badge for mark, badge in UNIT_BADGES.items() if unit.has(mark)]
        yield from states[:1]
    if body.reaction:
        yield REACTION_BADGES[body.reaction]
    if body.silent:
        yield SILENT
    if any(each.has(Mark.RETIRED) for each in aboard):
        yield RETIRED
    yield from (
        Badge(each.spell.name, "cast", MAGIC) for each in aboard if each.spell and each.has(Mark.ENCHANTED)
    )
    if any(each.office is Office.GENERAL for each in aboard):
        yield GENERAL


def _healths(body: rules.Piece, riders: list[rules.Piece]) -> Iterator[Health]:
    """A rider's and his monster's are always shown, and apart. Anybody else's, once he is hurt."""
    riders = [] if body.role is Role.MACHINE else riders
    for rider in riders:
        # Its side's mark, since from afar wings hide the rim of a base.
        yield Health("Rider", SIDE_MARKS[rider.side], rider.wounds, rider.mustered * rider.profile.wounds)
    if riders or body.hurt:
        whole = body.profile.wounds
        yield Health(body.kit.breed.name, "horseshoe" if riders else "wound", whole - body.hurt, whole)
