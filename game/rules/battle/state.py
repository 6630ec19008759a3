"""A battle at one moment. It is frozen, and holds what is still to be done as data."""

from collections.abc import Iterable
from enum import StrEnum
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from game.engine.game import Outcome
from game.engine.requests import Refusal, literal
from game.files.typed import Written
from game.rules.battle.catalogue import ArmyList
from game.rules.battle.pieces import Piece, Reaction
from game.rules.battle.units import Unit, lead_of, units_among
from game.rules.common.agenda import AgendaEntry
from game.rules.common.states import AgendaState
from game.table.block_space import BlockTable, Body, table_of_blocks
from game.table.blocks import Face
from game.table.terrain import Battlefield

ROUNDS = 6


class Phase(StrEnum):
    DEPLOYMENT = "deployment"
    START = "start"
    CHARGES = "charges"
    MOVEMENT = "movement"
    SHOOTING = "shooting"
    MELEE = "melee"
    OVER = "over"


class Do(StrEnum):
    """The short rules that an agenda can hold. ruleset.py says which function each one is."""

    MUSTER = "muster"
    LEARN_SPELL = "learn-spell"
    DEPLOY = "deploy"
    FIRST_TURN = "first-turn"
    BEGIN_TURN = "begin-turn"
    ENTER = "enter"
    KEEP_SPELL = "keep-spell"
    TEST_MASTERLESS = "test-masterless"
    TERROR_NEAR = "terror-near"
    MUST_CHARGE = "must-charge"
    ORDERS = "orders"
    RALLY = "rally"
    COMPULSORY_MOVE = "compulsory-move"
    MOVE_CHARGER = "move-charger"
    WILD_BREATH = "wild-breath"
    OPEN_COMBAT = "open-combat"
    CHALLENGE = "challenge"
    REVEAL = "reveal"
    TAKE_UP_ARMS = "take-up-arms"
    LINE_UP = "line-up"
    IMPACT = "impact"
    STRIKE = "strike"
    RESULT = "result"
    BREAK_TEST = "break-test"
    ROUT = "rout"
    CLOSE_COMBAT = "close-combat"
    END_TURN = "end-turn"
    PAUSE = "pause"
    RESUME = "resume"


class Task(AgendaEntry[Do], frozen=True):
    pass


task = Task.of


class Options(Written, frozen=True, omit_defaults=True, cache_hash=True):
    daemons_duel: bool = False
    overkill: bool = False


class Contact(Struct, frozen=True):
    """A unit's front is against a face of its target. For a charge that is only declared, it will be."""

    unit: int
    target: int
    face: Face


class Duel(Struct, frozen=True):
    challenger: int
    answerer: int

    @property
    def pair(self) -> tuple[int, int]:
        return self.challenger, self.answerer


class Reach(Struct, frozen=True):
    """So many models of a piece began the round able to strike these others."""

    piece: int
    models: int
    targets: tuple[int, ...]


class Fight(Struct, frozen=True):
    """The round of the one combat that is being fought. `losses` are models, by piece."""

    pieces: tuple[int, ...]
    reaches: tuple[Reach, ...] = ()
    losses: tuple[tuple[int, int], ...] = ()
    wounds: tuple[int, int] = (0, 0)  # caused by each camp
    duel: Duel | None = None
    duelling: tuple[int, ...] = ()  # the duellists and their monsters, whom nobody else may strike


class Setting(Struct, frozen=True, cache_hash=True):
    """What does not change during a game. `first` is the side that begins, if that is not rolled for."""

    battlefield: Battlefield
    armies: tuple[str, str]
    lists: tuple[ArmyList | None, ArmyList | None] = (None, None)
    options: Options = Options()
    zones: tuple[str, str] = ("", "")
    rounds: int = ROUNDS
    first: int | None = None
    practice: bool = False  # no loss of units ends the game


class State(AgendaState, frozen=True, dict=True):
    setting: Setting
    pieces: tuple[Piece, ...]
    agenda: tuple[Task, ...] = ()
    turn: int = 0  # each side's turn counts as one
    active: int = 0
    phase: Phase = Phase.DEPLOYMENT
    charges: tuple[Contact, ...] = ()
    contacts: tuple[Contact, ...] = ()
    duels: tuple[Duel, ...] = ()
    fight: Fight | None = None
    outcome: Outcome | None = None

    @cached_property
    def units(self) -> dict[int, Unit]:
        return units_among(self.pieces)

    @cached_property
    def _bodies(self) -> dict[int, Body]:
        return {id: Body(unit.block, unit.lead.kit.height) for id, unit in self.units.items()}

    @property
    def table(self) -> BlockTable:
        """Ask for it anew after every `yield` and for every state: all states share the one table."""
        return table_of_blocks(self.setting.battlefield, self._bodies)

    @property
    def round(self) -> int:
        return (self.turn + 1) // 2

    def army_name(self, side: int) -> str:
        """Safe to put into a request's text."""
        return literal(self.setting.armies[side])

    def army(self, side: int) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.side == side]

    def unit_of(self, piece: int) -> Unit:
        """Raises a `Refusal` unless the piece is on the table."""
        if not 0 <= piece < len(self.pieces):
            raise Refusal("battle.turn", "There is no such unit.")
        if not self.pieces[piece].is_in_play:
            raise self.refusal("battle.turn", "{who} [is|are] not on the table.", piece)
        return self.units[lead_of(self.pieces, self.pieces[piece]).id]

    @property
    def combat(self) -> Fight:
        assert self.fight is not None
        return self.fight

    @property
    def fighters(self) -> list[Unit]:
        """The units of the combat that is being fought."""
        return [self.units[id] for id in self.combat.pieces if id in self.units]

    def contacts_of(self, unit: Unit) -> list[Contact]:
        return [contact for contact in self.contacts if unit.id in (contact.unit, contact.target)]

    def opponents(self, unit: Unit) -> list[Unit]:
        return [self.units[each.unit + each.target - unit.id] for each in self.contacts_of(unit)]

    def is_engaged(self, unit: Unit) -> bool:
        return bool(self.contacts_of(unit))

    def are_foes(self, one: Unit, other: Unit) -> bool:
        """A rampaging monster is everybody's foe, until it is locked in a combat."""
        at_large = (
            each.lead.reaction is Reaction.RAMPAGES and not self.is_engaged(each) for each in (one, other)
        )
        return one.id != other.id and (one.camp != other.camp or any(at_large))

    def foes(self, unit: Unit) -> list[Unit]:
        return [other for other in self.units.values() if self.are_foes(unit, other)]

    def friends(self, unit: Unit) -> list[Unit]:
        return [
            other for other in self.units.values() if other.id != unit.id and not self.are_foes(unit, other)
        ]

    def put(self, *changed: Piece) -> "State":
        if not changed:
            return self
        pieces = list(self.pieces)
        for piece in changed:
            pieces[piece.id] = piece
        return replace(self, pieces=tuple(pieces))

    def showing(self, evidence: Iterable[object]) -> "State":
        """With the changes that an event's evidence holds. Whoever is gone is in no contact."""
        things = list(evidence)
        state = self.put(*(thing for thing in things if isinstance(thing, Piece)))
        duels = (*state.duels, *(thing for thing in things if isinstance(thing, Duel)))
        contacts = (*state.contacts, *(thing for thing in things if isinstance(thing, Contact)))
        contacts = tuple(
            each for each in contacts if state.pieces[each.unit].stance and state.pieces[each.target].stance
        )
        if (duels, contacts) == (state.duels, state.contacts):
            return state
        return replace(state, duels=tuple(dict.fromkeys(duels)), contacts=tuple(dict.fromkeys(contacts)))

    def agreed(self, who: int, text: str) -> str:
        return self.pieces[who].agreed(text)
