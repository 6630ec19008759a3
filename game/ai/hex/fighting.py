"""The veteran's blows, parries and dodges, by the odds of the whole exchange."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from random import Random
from statistics import fmean

from msgspec.structs import replace

from game.ai.chooser import Candidate
from game.ai.hex.worth import caution, fright_of, toll, worths
from game.rules.hex.blows import defence_of, in_order, strike_for
from game.rules.hex.declaring import Aimed, Intention, has_a_say, intention_for, is_allowed, possible_blows
from game.rules.hex.orders import Blow, Declaration, Declarations
from game.rules.hex.pieces import Man
from game.rules.hex.state import State
from game.rules.hex.striking import Defence

ROUNDS = 3  # of each side answering what it has so far thought that the other would do
MOST_WAYS = 60  # for a man, or for his horse, to spend the actions
WHIM = 0.05  # of the gap between a man's best choice and his worst

Plan = dict[int, Intention]  # a side's, by man


def declarations(state: State, side: int, luck: Random) -> Candidate:
    exchange = Exchange(state, luck)
    own, theirs = exchange.parrying(side), exchange.parrying(1 - side)
    own = exchange.answer(own, [theirs])
    own_plans, their_plans = [own], [exchange.answer(theirs, [own])]
    for _ in range(ROUNDS - 1):
        own_plans.append(exchange.answer(own_plans[-1], their_plans))
        their_plans.append(exchange.answer(their_plans[-1], own_plans))
    return exchange.declared(exchange.answer(own_plans[-1], their_plans), their_plans)


class Exchange:
    def __init__(self, state: State, luck: Random) -> None:
        self._state, self._luck = state, luck
        self._worths, self._caution = worths(state), caution(state)
        self._men = [man for man in state.men() if has_a_say(state, man)]
        self._ways = {
            (man.id, by_horse): list(_ways_to_strike(state, man, by_horse))
            for man in self._men
            for by_horse in (False, True)
        }
        self._intentions: dict[Declaration, Intention] = {}
        self._tolls: dict[tuple[int, Aimed, Defence], float] = {}
        self._last_weighed: dict[tuple[int, bool], list[tuple[float, Intention]]] = {}

    def parrying(self, side: int) -> Plan:
        return {man.id: self._intended(Declaration(man.id)) for man in self._men if man.side == side}

    def answer(self, plan: Plan, against: Sequence[Plan]) -> Plan:
        """Each man in turn does his best, given what his friends do, and then so does his horse."""
        for id in plan:
            for by_horse in (False, True):
                plans = [plan | {id: each} for each in self._choices(plan[id], by_horse)]
                if len(plans) > 1:
                    scores = [self.worth(each, against) for each in plans]
                    self._last_weighed[id, by_horse] = [
                        (score, each[id]) for score, each in zip(scores, plans, strict=True)
                    ]
                    whim = WHIM * (max(scores) - min(scores))
                    scores = [score + whim * self._luck.random() for score in scores]
                    plan = plans[scores.index(max(scores))]
        return plan

    def worth(self, plan: Plan, against: Sequence[Plan]) -> float:
        return fmean(self._balance(plan, theirs) for theirs in against) if plan else 0.0

    def declared(self, plan: Plan, against: Sequence[Plan]) -> Candidate:
        reason = "; ".join(_told(self._state, intention) for intention in plan.values())
        worth = self.worth(plan, against)
        parts = tuple(self._explained(intention, worth) for intention in plan.values())
        return Candidate(Declarations(tuple(map(_written, plan.values()))), worth, reason, parts)

    def _explained(self, chosen: Intention, worth: float) -> Candidate:
        """With the next best two of what was last weighed for the man, and the worst."""
        weighed = (
            each
            for by_horse in (False, True)
            for each in self._last_weighed.get((chosen.man.id, by_horse), ())
        )
        scores = {_written(intention): score for score, intention in weighed}
        own = scores.pop(_written(chosen), worth)
        ranked = sorted(scores, key=lambda each: -scores[each])
        others = (
            Candidate(each, scores[each], _outlook(scores[each]))
            for each in dict.fromkeys(ranked[:2] + ranked[-1:])
        )
        return Candidate(_written(chosen), own, _outlook(own), passed_over=tuple(others))

    def _choices(self, now: Intention, by_horse: bool) -> Iterator[Intention]:
        id = now.man.id
        kept = tuple(blow for blow in _written(now).blows if blow.attack.by_horse != by_horse)
        for blows in self._ways[id, by_horse]:
            yield self._intended(Declaration(id, kept + blows, dodge=by_horse and now.dodges))
        if not by_horse and is_allowed(self._state, dodge := Declaration(id, kept, dodge=True)):
            yield self._intended(dodge)

    def _intended(self, declaration: Declaration) -> Intention:
        if declaration not in self._intentions:
            self._intentions[declaration] = intention_for(self._state, declaration)
        return self._intentions[declaration]

    def _balance(self, plan: Plan, theirs: Plan) -> float:
        """What the foe loses, less what this side does. Each blow takes its share of what is left."""
        side, everybody = next(iter(plan.values())).man.side, plan | theirs
        guards = {id: replace(it.man, parries=it.parries, dodging=it.dodges) for id, it in everybody.items()}
        left: defaultdict[int, float] = defaultdict(lambda: 1.0)
        for man, blow in in_order(everybody.values()):
            id = blow.opening.target
            defence = defence_of(guards.get(id) or self._state.pieces[id], blow.opening)
            if defence is Defence.PARRY and not blow.attack.by_horse:
                guards[id] = replace(guards[id], parries=guards[id].parries - 1)
            left[id] *= 1 - self._toll(man, blow, defence)
        return sum(
            (1 - share)
            * self._worths.get(id, 0.0)
            * (-self._caution if self._state.pieces[id].side == side else 1)
            for id, share in left.items()
        )

    def _toll(self, man: Man, blow: Aimed, defence: Defence) -> float:
        if (key := (man.id, blow, defence)) not in self._tolls:
            state = self._state
            self._tolls[key] = toll(
                state.tables, strike_for(state, man, blow, defence), fright_of(state, blow.opening.target)
            )
        return self._tolls[key]


def _ways_to_strike(state: State, man: Man, by_horse: bool) -> Iterator[tuple[Blow, ...]]:
    """The fewest blows first. Their order counts, since a feint may draw the only parry."""
    ways: list[tuple[Blow, ...]] = [()]
    for blows in ways:
        yield blows
        if len(ways) < MOST_WAYS:
            ways += (
                (*blows, blow)
                for blow in possible_blows(state, man, blows)
                if blow.attack.by_horse == by_horse and _is_a_fighter(state, blow.target)
            )


def _is_a_fighter(state: State, id: int) -> bool:
    """A loose horse is left alone."""
    piece = state.pieces[id]
    return isinstance(piece, Man) or piece.rider is not None


def _written(intention: Intention) -> Declaration:
    blows = tuple(Blow(blow.opening.target, blow.attack) for blow in intention.blows)
    return Declaration(intention.man.id, blows, dodge=intention.dodges)


def _outlook(worth: float) -> str:
    if not worth:
        return "the exchange should come out even"
    return f"his side should have the {'better' if worth > 0 else 'worse'} of the exchange"


def _told(state: State, intention: Intention) -> str:
    deeds = [
        f"{'charge' if blow.charging else blow.attack} at {state.pieces[blow.opening.target].name}"
        for blow in intention.blows
    ]
    deeds += ["dodge"] * intention.dodges + ["parry"] * intention.parries
    return f"{intention.man.name}: {', '.join(deeds) or 'nothing'}"
