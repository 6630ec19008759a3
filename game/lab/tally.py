"""The games of one batch, added up as they come in. Their order makes no difference."""

from collections import Counter, defaultdict
from typing import NamedTuple

from game.lab.batch import Batch
from game.lab.heat import Heat
from game.lab.observing import Observation, Result
from game.lab.playing import Failure, Played


class Who(NamedTuple):
    side: int
    piece: int
    name: str


class Tally:
    """`results` and `failures` are by the game's number."""

    def __init__(self, batch: Batch) -> None:
        self.batch = batch
        self.sides = batch.setup.sides
        self.results: dict[int, Result] = {}
        self.failures: dict[int, Failure] = {}
        self.heat = Heat()
        self.rules_fired: Counter[str] = Counter()
        self.games_with_rule: Counter[str] = Counter()
        self.first_with_rule: dict[str, int] = {}
        self.models: defaultdict[Who, Counter[str]] = defaultdict(Counter)
        self.cpu_seconds = 0.0

    @property
    def games(self) -> int:
        return len(self.results) + len(self.failures)

    def add(self, played: Played) -> None:
        self.cpu_seconds += played.cpu_seconds
        if isinstance(played.ending, Failure):
            self.failures[played.job.number] = played.ending
        else:
            self._add(played.job.number, played.ending)

    def _add(self, number: int, seen: Observation) -> None:
        self.results[number] = seen.result
        self.heat.add(seen.heat)
        self.rules_fired.update(seen.rules_fired)
        for rule in seen.rules_fired:
            self.games_with_rule[rule] += 1
            self.first_with_rule[rule] = min(number, self.first_with_rule.get(rule, number))
        for model in seen.models:
            counts = self.models[Who(model.side, model.piece, model.name)]
            counts.update(games=1, survived=int(model.survived), kills=model.kills)
