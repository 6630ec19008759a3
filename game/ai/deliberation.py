"""What a player weighed for one request, cut down to as much as a person would read."""

from collections import Counter
from typing import TypeVar

from msgspec import Struct

from game.ai.chooser import Candidate, Chooser, Prospect
from game.engine.requests import Choose, Event, refusal_of

S = TypeVar("S")

MOST_KEPT = 8
UNWEIGHED = "the usual answer, which it gives without weighing"


class Weighed(Struct, frozen=True):
    candidate: Candidate
    refusal: Event | None = None


class Deliberation(Struct, frozen=True):
    """`weighed` holds some of the `count` candidates, the best first, and always the `chosen` one."""

    chosen: Candidate
    weighed: tuple[Weighed, ...]
    count: int
    prospects: tuple[Prospect, ...] = ()


def deliberate(player: Chooser[S], state: S, choose: Choose) -> Deliberation:
    ranked = player.ranked(state, choose)
    chosen = player.first_legal(ranked, choose)
    if not ranked:
        chosen = Candidate(chosen.answer, 0.0, UNWEIGHED)
    if chosen not in ranked:
        ranked.append(chosen)
    best_by_answer: dict[object, Candidate] = {}
    for each in ranked:
        best_by_answer.setdefault(each.answer, each)
    distinct = list(best_by_answer.values())
    weighed = (Weighed(each, _objection(choose, each.answer)) for each in _varied(distinct, chosen))
    return Deliberation(chosen, tuple(weighed), len(distinct), tuple(player.prospects(state, choose)))


def _varied(ranked: list[Candidate], chosen: Candidate) -> list[Candidate]:
    """The best of each kind of answer goes before the second best of any, lest moves crowd out the rest."""
    seen: Counter[tuple[type, str]] = Counter()
    merit = {}
    for place, each in enumerate(ranked):
        kind = type(each.answer), each.reason
        merit[place] = each.answer != chosen.answer, seen[kind]
        seen[kind] += 1
    return [ranked[place] for place in sorted(sorted(merit, key=merit.__getitem__)[:MOST_KEPT])]


def _objection(choose: Choose, answer: object) -> Event | None:
    return refusal.event if (refusal := refusal_of(choose.plan, answer)) else None
