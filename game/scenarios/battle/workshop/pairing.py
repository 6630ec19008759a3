"""Characters in units and out of them, and riders in the saddle and out of it."""

from msgspec.structs import replace

from game.rules.battle import catalogue
from game.rules.battle.catalogue import Breed, Role, Slot, Trait
from game.rules.battle.joining import stepped_out
from game.rules.battle.moving import BERTH
from game.rules.battle.pieces import Kit, Mark, Office, Piece
from game.rules.battle.state import Contact, Do, State, Task
from game.rules.battle.units import Unit
from game.scenarios.battle.agendas import piece_of
from game.scenarios.battle.roster import Entry
from game.scenarios.battle.workshop.footing import reshaped, set_apart
from game.scenarios.battle.workshop.muster import appended, recruited, struck_off

OWN_MARKS = frozenset({Mark.HIDDEN, Mark.ENCHANTED, Mark.CAST, Mark.RETIRED, Mark.TERROR_TESTED})
OWN_TASKS = (Do.LEARN_SPELL, Do.KEEP_SPELL)  # any other that names a piece is its unit's


def has_room(host: Unit) -> bool:
    return host.is_machine or (host.is_regiment and len(host.guests) < host.lead.files)


def may_join(unit: Unit, host: Unit) -> bool:
    return unit.is_lone_character and has_room(host)


def may_ride(unit: Unit, mount: Unit) -> bool:
    return unit.lead.role is Role.CHARACTER and not mount.members[1:] and bool(seats_on(mount.lead.kit.breed))


def seats_on(breed: Breed) -> int:
    return breed.seats if breed.is_monster or breed.role is Role.CHARIOT else 0


def joined(state: State, unit: Unit, host: Unit) -> State:
    """An assassin hides among troops."""
    lead, *riders = (_as_one_of(each, host) for each in unit.members)
    hidden = [Mark.HIDDEN] if lead.kit.has(Trait.HIDES) and host.is_regiment else []
    state = state.put(replace(lead.marked(*hidden), stance=None, joined=host.id, post=None), *riders)
    return reshaped(state, host, state.units[host.id])


def parted(state: State, body: Piece) -> State:
    """He stands ahead of the unit that he was in, if he was in one."""
    if body.joined is None:
        return state
    state, alone = stepped_out(state, state.units[body.joined], body)
    return set_apart(state, alone, alone.block.advanced(alone.block.depth + BERTH))


def seated(state: State, rider: Piece, mount: Unit) -> State:
    """He goes to a monster or a chariot, which then does as it is told."""
    rider = _on_steed(_as_one_of(rider, mount), None)
    tamed = replace(mount.lead.unmarked(Mark.TURNED), reaction=None)
    return state.put(replace(rider, stance=None, post=None, mount=mount.id), tamed)


def given_a_rider(state: State, mount: Piece, model: str) -> State:
    state, rider = appended(state, recruited(Entry(model=model), mount.side, mount.kit.people))
    return seated(state, rider, state.unit_of(mount.id))


def remounted(state: State, rider: Piece, model: str) -> State:
    """On a new steed, monster or chariot, or with no `model` on foot. What he rode is removed."""
    breed = catalogue.breeds()[model] if model else None
    if rider.mount is not None:
        old = state.pieces[rider.mount]
        state = _in_place_of(state, old, replace(rider, mount=None)).put(struck_off(old))
    rider = _on_steed(state.pieces[rider.id], breed if breed and breed.is_steed else None)
    if breed is None or breed.is_steed:
        return state.put(rider)
    marks, kit = rider.marks - OWN_MARKS, Kit(breed, people=rider.kit.people)
    state, mount = appended(state, [Piece(0, rider.side, breed.name, kit, marks=marks, spent=rider.spent)])
    state = _in_place_of(state, rider, mount)
    return state.put(replace(rider, stance=None, joined=None, post=None, mount=mount.id))


def given_a_champion(state: State, troops: Piece) -> State:
    name = f"{troops.kit.breed.name} champion"
    state, champion = appended(state, [Piece(0, troops.side, name, troops.kit, office=Office.CHAMPION)])
    champion = _as_one_of(champion, state.units[troops.id])
    return state.put(replace(champion, stance=None, joined=troops.id, wielding=troops.wielding))


def wears_barding(steed: Breed | None) -> bool:
    return steed is not None and Trait.HORSE in steed.traits


def _on_steed(rider: Piece, steed: Breed | None) -> Piece:
    gear = tuple(each for each in rider.kit.gear if each.slot is not Slot.BARDING or wears_barding(steed))
    return replace(rider, kit=replace(rider.kit, steed=steed, gear=gear))


def _as_one_of(piece: Piece, unit: Unit) -> Piece:
    shared = unit.lead.marks - OWN_MARKS - {Mark.TURNED}
    return replace(piece, marks=(piece.marks & OWN_MARKS) | shared, spent=unit.lead.spent)


def _in_place_of(state: State, old: Piece, new: Piece) -> State:
    """It takes over the other's place, its combats, its charges and what is due of it."""

    def heir(id: int) -> int:
        return new.id if id == old.id else id

    def passed_on(job: Task) -> Task:
        is_its = job.do not in OWN_TASKS and piece_of(job) == old.id
        return replace(job, args=(new.id, *job.args[1:])) if is_its else job

    charges, contacts = (
        tuple(Contact(heir(each.unit), heir(each.target), each.face) for each in meetings)
        for meetings in (state.charges, state.contacts)
    )
    state = state.put(replace(new, stance=old.stance, joined=old.joined, post=old.post))
    return replace(state, charges=charges, contacts=contacts, agenda=tuple(map(passed_on, state.agenda)))
