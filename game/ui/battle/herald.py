"""How a battle of regiments is announced, and its result told."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from game.rules.battle import victory
from game.rules.battle.catalogue import Role
from game.rules.battle.mustering import HAND_WEAPON
from game.rules.battle.pieces import Mark, Office, Piece, Reaction, Where
from game.rules.battle.ruleset import BATTLE
from game.rules.battle.state import State
from game.rules.common.scores import Score
from game.rules.common.words import counted
from game.rules.ruleset import SIDES, Rules
from game.scenarios.battle.armies import Army
from game.scenarios.battle.roster import Roster
from game.scenarios.position_scenario import Remnant
from game.scenarios.scenario import Force
from game.ui.art.miniatures import Look
from game.ui.battle.looks import look_of
from game.ui.kit.text import sentence
from game.ui.screens.herald import Fortune, Gain, Parade


class BattleHerald:
    rules: Rules[State] = BATTLE
    tally = "Points lost"
    key_rules: tuple[str, ...] = ("battle.victory", "battle.turn")
    first_steps = (
        "Click one of your units to see its arc and its reach. Point at the ground or at an enemy to see "
        "where it would stand and what the odds are, and click to give the order. Charges are declared "
        "before any other move. Click a character in a unit to lead him out."
    )

    def parade(self, force: Force, side: int) -> Parade:
        """The dearest first."""
        pieces = _pieces_of(force, side)
        bases = [piece for piece in pieces if piece.mount is None and piece.office is not Office.CHAMPION]
        bases.sort(key=lambda base: -sum(each.points for each in (base, *_riders(pieces, base))))
        figures = [(_chief(pieces, base).name, look_of(base, _riders(pieces, base))) for base in bases]
        listed = [_enlisted(pieces, piece) for piece in _in_order(pieces)]
        units = sum(piece.stance is not None for piece in pieces)
        cost = sum(piece.points for piece in pieces)
        return Parade(f"{counted(units, 'unit')}, {cost:,} points", figures, listed)

    def cause(self, state: State) -> str:
        assert state.outcome is not None
        winner, totals = state.outcome.winner, [victory.score(state, side).total for side in SIDES]
        if state.outcome.cause != "rout":
            return "Victory points stood at {:,} to {:,}".format(*sorted(totals, reverse=True))
        loser = "Both armies were" if winner is None else f"{state.setting.armies[1 - winner]} was"
        return f"{loser} swept from the field"

    def fortunes(self, state: State, side: int) -> Sequence[Fortune]:
        """The dearest losses first. Their tallies add up to the enemy's victory points."""
        own = _in_order([piece for piece in state.pieces if piece.side == side])
        return [
            _fortune(state, piece) for piece in sorted(own, key=lambda piece: -_given_up(state, piece).total)
        ]

    def gains(self, state: State, side: int) -> Sequence[Gain]:
        return [Gain("Victory points", victory.score(state, side).total, "")]


HERALD = BattleHerald()


def _pieces_of(force: Force, side: int) -> Sequence[Piece]:
    if isinstance(force, Remnant):
        return force.pieces
    assert isinstance(force, Army)
    force.enlist_in(roster := Roster(), side)
    return roster.mustered()


def _riders(pieces: Sequence[Piece], base: Piece) -> list[Piece]:
    return [piece for piece in pieces if piece.mount == base.id]


def _chief(pieces: Sequence[Piece], base: Piece) -> Piece:
    return next((rider for rider in _riders(pieces, base) if rider.is_character), base)


def _in_order(pieces: Sequence[Piece]) -> list[Piece]:
    """The General first. A crew that costs nothing goes without saying."""
    listed = (piece for piece in pieces if piece.points or piece.is_character)
    return sorted(listed, key=lambda piece: piece.office is not Office.GENERAL)


def _portrait(pieces: Sequence[Piece], piece: Piece) -> Look:
    return look_of(piece, _riders(pieces, piece) if piece.role is Role.MACHINE else ())


def _about(piece: Piece) -> str:
    breed = piece.kit.breed
    if piece.office in (Office.GENERAL, Office.BATTLE_STANDARD, Office.CHAMPION):
        return sentence(piece.office.words)
    return f"{piece.mustered} {breed.many.lower()}" if piece.mustered > 1 else breed.name


def _enlisted(pieces: Sequence[Piece], piece: Piece) -> Fortune:
    kit = piece.kit
    gear = [item.name if item.magic else item.name.lower() for item in kit.gear if item.id != HAND_WEAPON]
    gear += [*([kit.steed.name.lower()] if kit.steed else []), *["standard"] * piece.standard]
    has = ", ".join(gear or sorted(trait.value.replace("-", " ") for trait in kit.breed.traits))
    above = piece.joined if piece.mount is None else piece.mount
    where = "" if above is None else f"{'With' if piece.mount is None else 'Rides'} {pieces[above].name}"
    look = _portrait(pieces, piece)
    return Fortune(look, piece.name, _about(piece), sentence(has), False, str(piece.points), where)


def _given_up(state: State, piece: Piece) -> Score:
    """What the enemy would score if it were all that there is."""
    return victory.score(replace(state, pieces=(piece,)), 1 - piece.side)


def _fortune(state: State, piece: Piece) -> Fortune:
    given = _given_up(state, piece)
    return Fortune(
        _portrait(state.pieces, piece),
        piece.name,
        _about(piece),
        _fate(state, piece),
        victory.is_lost(piece),
        str(given.total or ""),
        sentence(", ".join(_reckoning(piece, given))),
    )


def _fate(state: State, piece: Piece) -> str:
    if piece.where is Where.SLAIN:
        is_alive = piece.mustered == 1 and piece.role not in (Role.CHARIOT, Role.MACHINE)
        by = "" if piece.slain_by in (None, piece.id) else f" by {state.pieces[piece.slain_by or 0].name}"
        return ("Slain" if is_alive else "Destroyed") + by
    if piece.where is Where.GONE:
        return "Fled the field"
    if piece.has(Mark.FLEEING) or piece.reaction is Reaction.FLEES:
        return "Fleeing"
    if piece.count < piece.mustered:
        return f"{piece.count} of {piece.mustered} left"
    hurt = (
        f"{piece.wounds} of {piece.profile.wounds} W left" if piece.hurt and piece.mustered == 1 else "Unhurt"
    )
    return hurt + ", masterless" * bool(piece.reaction)


def _reckoning(piece: Piece, given: Score) -> Iterator[str]:
    for place, part in enumerate(given.parts):
        if place or not piece.points:
            yield f"and {part.value} for {part.label[0].lower()}{part.label[1:]}"
        elif part.value < piece.points:
            yield f"under half strength: half of {piece.points} points"
        else:
            yield f"all {piece.points} points"
