"""A tiny ruleset with no table: two players bid in secret, and the higher bidder may roll for points."""

from msgspec import Struct
from msgspec.structs import replace

from game.engine.dice import D6
from game.engine.game import Outcome
from game.engine.readings import Total
from game.engine.requests import Choose, Event, Option, Refusal, Roll, Together

GOAL = 10


class Score(Struct, frozen=True):
    points: tuple[int, int] = (0, 0)


def vet_bid(bid):
    if not 1 <= bid <= 3:
        raise Refusal("toy.bid", "A bid is from 1 to 3.")
    return bid


def play_round(state):
    bids = yield Together(
        tuple(Choose("toy.bid", side, "Bid.", 1, vet=vet_bid, shape=int) for side in (0, 1))
    )
    side = int(bids[1] > bids[0])
    yield Choose("toy.nod", side, "Ready?", "yes", (Option("yes", "Yes"),))
    how = yield Choose("toy.risk", side, "Roll?", "bank", (Option("bank", "Take 3"), Option("roll", "Roll")))
    gain = 3 if how == "bank" else (yield Roll("toy.roll", side, "for points", D6, Total()))
    yield Event("toy.score", side, "{who} scores.")
    return replace(state, points=tuple(n + gain * (who == side) for who, n in enumerate(state.points)))


class Toy:
    def next_rule(self, state):
        return None if self.outcome(state) else play_round(state)

    def outcome(self, state):
        return next((Outcome(side, "points") for side, n in enumerate(state.points) if n >= GOAL), None)

    def name(self, state, piece):
        return "AB"[piece]
