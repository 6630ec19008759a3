"""Who in a combat can strike whom. It is settled before the first blow."""

from collections import Counter
from collections.abc import Iterable, Iterator

from game.rules.battle.catalogue import Role
from game.rules.battle.contact import touched
from game.rules.battle.formation import Cell
from game.rules.battle.pieces import Mark, Piece
from game.rules.battle.state import Reach, State
from game.rules.battle.units import Unit
from game.table.blocks import Face


def reaches(state: State) -> Iterator[Reach]:
    for unit in state.fighters:
        found: Counter[tuple[int, tuple[int, ...]]] = Counter()
        for cell, carriers in (*touched(state, unit).items(), *_second_rank(state, unit)):
            targets = _strikable(state, carriers)
            for piece in _on_base(unit, state.pieces[cell.piece]):
                if targets and not _is_apart(state, unit, piece):
                    found[piece.id, targets] += piece.count if piece.mount is not None else 1
        yield from (Reach(piece, models, targets) for (piece, targets), models in found.items())
    yield from _in_the_duel(state)


def masked_by_riders(state: State, unit: Unit) -> list[Piece]:
    """character.second-rank: mounted characters in contact, past whom the spears behind cannot strike."""
    if not _fights_in_two_ranks(unit):
        return []
    front = touched(state, unit, [Face.FRONT])
    return [state.pieces[cell.piece] for cell in front if state.pieces[cell.piece].kit.steed]


def _fights_in_two_ranks(unit: Unit) -> bool:
    weapon = unit.lead.weapon
    return unit.is_regiment and unit.lead.kit.steed is None and weapon is not None and weapon.second_rank


def _second_rank(state: State, unit: Unit) -> Iterator[tuple[Cell, list[int]]]:
    if _fights_in_two_ranks(unit):
        behind = {
            cell.right: cell for cell in unit.formation.cells if cell.rank == 1 and cell.piece == unit.id
        }
        for cell, carriers in touched(state, unit, [Face.FRONT]).items():
            if not cell.rank and cell.right in behind:
                yield behind[cell.right], carriers


def _on_base(unit: Unit, carrier: Piece) -> list[Piece]:
    """Those who strike and are struck, the likeliest mark first. A war machine is neither."""
    riders = unit.riders_of(carrier)
    if carrier.role is Role.MACHINE:
        return riders
    return [carrier, *riders] if carrier.role is Role.CHARIOT else [*riders, carrier]


def _strikable(state: State, carriers: Iterable[int]) -> tuple[int, ...]:
    """Troops first, since undeclared attacks go at the first."""
    found = []
    for id in sorted(set(carriers), key=lambda id: (not state.pieces[id].is_troops, id)):
        on_base = _on_base(state.unit_of(id), state.pieces[id])
        if not any(each.has(Mark.RETIRED) for each in on_base):
            found += [each.id for each in on_base if each.id not in state.combat.duelling]
    return tuple(found)


def _is_apart(state: State, unit: Unit, piece: Piece) -> bool:
    """It shares a base with one who duels, or has retired."""
    on_base = _on_base(unit, unit.carrier_of(piece))
    return any(each.has(Mark.RETIRED) or each.id in state.combat.duelling for each in on_base)


def _in_the_duel(state: State) -> Iterator[Reach]:
    duel = state.combat.duel
    for id, foe in (duel.pair, duel.pair[::-1]) if duel else ():
        unit, enemy = state.unit_of(id), state.unit_of(foe)
        mount = enemy.carrier_of(state.pieces[foe])
        marks = tuple(dict.fromkeys((foe, mount.id)))
        troops = (enemy.troops.id,) if enemy.troops else ()
        for piece in _on_base(unit, unit.carrier_of(state.pieces[id])):
            if piece.id in state.combat.duelling:
                yield Reach(piece.id, 1, marks)
            elif piece.role is Role.CHARIOT:
                yield Reach(piece.id, 1, (*troops, *marks))
