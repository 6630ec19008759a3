"""The facts on a unit's card."""

from collections.abc import Iterator

from msgspec.structs import astuple, replace

from game.rules.battle import nerve, results
from game.rules.battle.catalogue import Role, Slot, Trait
from game.rules.battle.pieces import Mark, Office, Piece, Reaction
from game.rules.battle.state import State
from game.rules.battle.units import Unit
from game.rules.battle.wounding import protection, victim
from game.rules.common.charts import NO_SAVE
from game.rules.common.profile import HEADINGS
from game.rules.common.words import counted
from game.ui.battle.looks import look_of
from game.ui.hud import ModelFacts, ProfileRow
from game.ui.kit.text import plain, sentence

LONG_NAME = 11  # letters
KINDS = {Role.MACHINE: "Machine", Role.CHARIOT: "Chariot"}
TOLD_TRAITS = (
    Trait.FLIES,
    Trait.TERROR,
    Trait.FEAR,
    Trait.LARGE,
    Trait.BAD_TEMPERED,
    Trait.POISONED,
    Trait.PROOF_AGAINST_MAGIC,
)
TOLD_MARKS = {
    Mark.FLEEING: "fleeing",
    Mark.AFRAID: "afraid: hits only on 6s",
    Mark.RETIRED: "retired to the rear",
    Mark.CHARGED: "charged",
    Mark.HEMMED: "cannot march",
    Mark.TERROR_TESTED: "tested for terror",
    Mark.TURNED: "fights its old side",
}
TOLD_REACTIONS = {
    Reaction.UNTESTED: "masterless, and yet to test",
    Reaction.OBEYS: "masterless, but obeys",
    Reaction.FLEES: "making for the nearest edge",
    Reaction.RAMPAGES: "rampaging",
    Reaction.GUARDS: "guarding its master's body",
}


def facts_of(state: State, id: int) -> ModelFacts:
    """Of the base that a piece is on: a rider and his monster share a card."""
    unit, piece = state.unit_of(id), state.pieces[id]
    body = unit.lead if piece.has(Mark.HIDDEN) else unit.carrier_of(piece)
    riders = unit.riders_of(body)
    aboard = [body, *riders] if body.role is Role.MACHINE else [*riders, body]
    chief = aboard[0]
    lines = {
        "Gear": ", ".join(_gear(aboard)),
        "Rules": ", ".join((*_traits(aboard), *_other_saves(aboard, body))),
        "Spell": f"{chief.spell.name} ({chief.spell.difficulty}+)" if chief.spell else "",
        "Unit": " · ".join((*_office(chief), *_muster(unit, body))),
        "Nerve": _leadership(state, unit, chief),
        "State": ", ".join(_conditions(state, unit, aboard)),
    }
    return ModelFacts(
        chief.name,
        f"{sum(each.points for each in aboard)} pts",
        look_of(body, riders),
        f"Save {save}" if (save := _save(chief, body)) else "No save",
        tuple(_profiles(aboard)),
        tuple((label, sentence(words)) for label, words in lines.items() if words),
        HEADINGS,
    )


def _office(chief: Piece) -> Iterator[str]:
    if chief.office in (Office.GENERAL, Office.BATTLE_STANDARD, Office.CHAMPION):
        yield plain(chief.office.value)


def _profiles(aboard: list[Piece]) -> Iterator[ProfileRow]:
    for each in aboard:
        now = replace(each.profile, wounds=each.profile.wounds - each.hurt)
        printed = tuple(
            value or None if each.role is Role.MACHINE else value for value in astuple(each.profile)
        )
        yield ProfileRow(_kind(each), printed, astuple(now))
        if steed := each.kit.steed:
            yield ProfileRow(steed.name, astuple(steed.stats), astuple(steed.stats))


def _kind(piece: Piece) -> str:
    """In a word, to head its profile."""
    if piece.office is Office.CHAMPION:
        return "Champion"
    if piece.role in KINDS:
        return KINDS[piece.role]
    name = piece.kit.breed.name
    return name if len(name) < LONG_NAME else sentence(name.split()[-1])


def _save(piece: Piece, body: Piece) -> str:
    """Against missiles. Empty if it has none."""
    need = NO_SAVE - sum(part.value for part in protection(victim(piece, body)))
    return f"{max(1, need)}+" if need < NO_SAVE else ""


def _other_saves(aboard: list[Piece], body: Piece) -> Iterator[str]:
    """The card's head has room for the first one's alone."""
    return (f"{_kind(each).lower()} saves on {save}" for each in aboard[1:] if (save := _save(each, body)))


def _gear(aboard: list[Piece]) -> list[str]:
    names = [item.name if item.magic else item.name.lower() for each in aboard for item in each.kit.gear]
    if sum(len(each.kit.in_slot(Slot.MELEE)) for each in aboard) > 1:  # it goes without saying
        names = [name for name in names if name != "hand weapon"]
    return [*dict.fromkeys(names), *("standard" for each in aboard if each.standard)]


def _traits(aboard: list[Piece]) -> Iterator[str]:
    breeds = [each.kit.breed for each in aboard]
    for trait in TOLD_TRAITS:
        if any(trait in breed.traits for breed in breeds):
            yield plain(trait.value).lower()
    for breed in breeds:
        if breed.breath:
            yield f"S{breed.breath} breath"
        if engine := breed.engine:
            reach = f"{engine.least}–{engine.range}" if engine.least else engine.range
            yield f"{engine.shot.value} {reach} in, S{engine.strength}"
        yield from (f"{team.name} {team.attacks} A at S{team.strength}" for team in breed.teams)


def _muster(unit: Unit, body: Piece) -> Iterator[str]:
    if body.id != unit.id:
        yield f"with {unit.lead.name}"
    elif troops := unit.troops:
        passing = sum(guest.has(Mark.HIDDEN) for guest in unit.guests)
        yield f"{troops.count + passing} of {troops.mustered + passing}{' crew' * unit.is_machine}"
        if unit.is_regiment:
            bonus = results.rank_bonus(unit)
            yield counted(len(unit.formation.ranks), "rank") + f" (+{bonus})" * bool(bonus)
    yield f"strength {unit.strength}"


def _leadership(state: State, unit: Unit, chief: Piece) -> str:
    value, reasons = nerve.leadership(state, unit)
    seen = [each for each in unit.members if not each.has(Mark.HIDDEN)]
    owner = next((each for each in (chief, *seen) if each.profile.leadership == value), None)
    if owner is None:
        return f"Ld {value}, {reasons[0].label[0].lower()}{reasons[0].label[1:]}"
    if unit.is_machine and owner.is_troops:
        return f"Ld {value}, the crew's"
    if owner.id != chief.id:
        return f"Ld {value}, from {owner.name}"
    return f"Ld {value}, " + ("his own" if owner.is_character else owner.agreed("[its|their] own"))


def _conditions(state: State, unit: Unit, aboard: list[Piece]) -> Iterator[str]:
    yield from (words for mark, words in TOLD_MARKS.items() if any(each.has(mark) for each in aboard))
    for each in aboard:
        if each.reaction:
            yield TOLD_REACTIONS[each.reaction]
        if each.silent:
            yield f"silent for {counted(each.silent, 'turn')}"
        for duel in state.duels:
            if each.id in duel.pair:
                yield f"duelling {state.pieces[sum(duel.pair) - each.id].name}"
    if foes := state.opponents(unit):
        yield f"fighting {', '.join(foe.lead.name for foe in foes)}"
