"""Exact odds of a volley or a round of blows, from the rules that roll them."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from functools import lru_cache, partial
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.engine.dice import ScriptedDice
from game.engine.odds import Odds, odds_of
from game.engine.requests import Each, Step
from game.engine.resolver import resolve
from game.rules.battle import blows, challenges, lining_up, magic, melee, shooting
from game.rules.battle.allocating import attacks_of
from game.rules.battle.blows import Striker
from game.rules.battle.contact import combat_of
from game.rules.battle.missiles import Quarry, Tolls, Volley
from game.rules.battle.pieces import Mark, Piece
from game.rules.battle.state import Contact, Duel, Fight, State
from game.rules.battle.units import Unit
from game.rules.battle.wounding import Toll, Victim
from game.rules.skirmish.catalogue import Spell
from game.table.blocks import Block

REMEMBERED = 4096


class Onset(NamedTuple):
    """So many attacks on one victim. With no striker, they are a chariot's impact hits at this `strength`."""

    by: int
    victim: Victim
    striker: Striker | None
    attacks: int = 0
    strength: int = 0


def mean(odds: Odds[Tolls]) -> dict[int, float]:
    """The wounds that each piece can expect to lose."""
    totals: dict[int, float] = {}
    for tolls, chance in odds.outcomes.items():
        for toll in tolls:
            totals[toll.piece] = totals.get(toll.piece, 0.0) + toll.wounds * float(chance)
    return totals


@lru_cache(REMEMBERED)
def volley_odds(volleys: tuple[Volley, ...], quarry: Quarry, ranks: int = 1) -> Odds[Tolls]:
    return odds_of(partial(_folded, _after_volley, tuple((volley, quarry, ranks) for volley in volleys)))


@lru_cache(REMEMBERED)
def melee_odds(onsets: tuple[Onset, ...]) -> Odds[Tolls]:
    """If all of them are struck, and nobody strikes back."""
    return odds_of(partial(_folded, _after_onset, onsets))


@lru_cache(REMEMBERED)
def _spell_odds(wizard: Piece, spell: Spell, quarry: Quarry) -> Odds[Tolls]:
    return odds_of(partial(_folded, _after_spell, ((wizard, spell, quarry),)))


def spell_odds(wizard: Piece, spell: Spell, quarry: Quarry) -> Odds[Tolls]:
    """Once it is cast."""
    return _spell_odds(replace(wizard, stance=None, spent=0.0), spell, quarry)


def as_charged(state: State, contact: Contact, pose: Block) -> State:
    """The combat that a charge would make, lined up with no challenge."""
    state = state.showing((*state.units[contact.unit].moved(pose, Mark.CHARGED), contact))
    return as_lined_up(state, state.units[contact.unit])


def as_lined_up(state: State, unit: Unit) -> State:
    pieces = tuple(member.id for each in combat_of(state, unit) for member in each.members)
    return lined_up(replace(state, fight=Fight(pieces)))


def as_duelled(state: State, duel: Duel) -> State:
    """The open combat, lined up as if this duel were already going on."""
    state = replace(state, fight=replace(state.combat, duel=duel))
    return lined_up(resolve(challenges.challenge(state), ScriptedDice(())).result)


def lined_up(state: State) -> State:
    return replace(state, fight=replace(state.combat, reaches=tuple(lining_up.reaches(state))))


def onsets_of(state: State, unit: Unit, rather: int | None = None) -> tuple[Onset, ...]:
    """All that a unit would strike in a combat that is lined up, in order. Any that can go at `rather`."""
    found = [onset for member in unit.members for onset in _onsets(state, member.id, rather)]
    return tuple(
        sorted(found, key=lambda onset: -onset.striker.haste if onset.striker else -2 * blows.CHARGING)
    )


def _onsets(state: State, id: int, rather: int | None) -> Iterator[Onset]:
    piece = state.pieces[id]
    if (mark := melee.mark_of_impact(state, piece)) is not None:
        yield Onset(id, melee.victim_in(state, mark), None, strength=piece.profile.strength)
    for striker in melee.strikers_of(state, piece):
        dealt = Counter(
            rather if rather is not None and rather in each else each[0]
            for each in attacks_of(state, striker)
        )
        yield from (Onset(id, melee.victim_in(state, mark), striker, count) for mark, count in dealt.items())


def _folded(step: Callable[[Tolls, Any], Step[Tolls]], items: tuple[Hashable, ...]) -> Step[Tolls]:
    tolls: Tolls = yield Each(step, (), items)
    return tolls


def _after_onset(so_far: Tolls, onset: Onset) -> Step[Tolls]:
    if not (target := _less(onset.victim, so_far)).wounds:
        return so_far
    if onset.striker:
        return _added(so_far, (yield from blows.strike(onset.striker, target, onset.attacks)))
    return _added(so_far, (yield from blows.impact(onset.by, onset.strength, target)))


def _after_volley(so_far: Tolls, shot: tuple[Volley, Quarry, int]) -> Step[Tolls]:
    volley, quarry, ranks = shot
    figures = (
        replace(
            each,
            body=body,
            riders=tuple(left for rider in each.riders if (left := _less(rider, so_far)).wounds),
        )
        for each in quarry.figures
        if (body := _less(each.body, so_far)).wounds
    )
    if not (quarry := replace(quarry, figures=tuple(figures))).figures:
        return so_far
    return _added(so_far, *(yield from shooting.fly(volley, quarry, ranks)))


def _after_spell(so_far: Tolls, cast: tuple[Piece, Spell, Quarry]) -> Step[Tolls]:
    return _added(so_far, *(yield from magic.harm_done(*cast)))


def _less(target: Victim, tolls: Tolls) -> Victim:
    return replace(
        target, wounds=target.wounds - sum(toll.wounds for toll in tolls if toll.piece == target.id)
    )


def _added(so_far: Tolls, *more: Toll) -> Tolls:
    totals: Counter[int] = Counter()
    for toll in (*so_far, *more):
        totals[toll.piece] += toll.wounds
    return tuple(Toll(piece, wounds) for piece, wounds in sorted(totals.items()) if wounds)
