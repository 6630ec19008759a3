"""Games that were never played, for testing what is made of them."""

from collections import Counter
from functools import cache

from msgspec.structs import replace

from game.engine.game import Outcome
from game.lab.experiment import Experiment, Request, planned
from game.lab.heat import Heat
from game.lab.observing import Observation, Result, Showing
from game.lab.playing import Job, Played
from game.lab.tally import Tally

USUAL = Result(Outcome(0, "rout"), 5, 0, ("west", "east"), (0.8, 0.6), 0.0, 10)
MODELS = (Showing(0, 0, "Hob", True, 1), Showing(1, 1, "Nob", False, 0))


@cache
def joust():
    return planned(Request("the-lists", 1)).batches[0]


def seen(
    winner=0,
    cause="rout",
    unfinished=False,
    models=MODELS,
    rules=("hex.damage",),
    **changes,
):
    result = replace(USUAL, outcome=Outcome(winner, cause, unfinished), **changes)
    return Observation(result, list(models), Counter(rules), Heat())


def tally_of(endings, **changes):
    tally = Tally(replace(joust(), games=len(endings), **changes))
    for number, ending in enumerate(endings, 1):
        tally.add(Played(Job(0, number), ending))
    return tally


def sweep_of(values, games, balance=False):
    batches = tuple(replace(joust(), games=games, settings={"x": str(value)}) for value in values)
    return Experiment(Request("the-lists", games, balance=balance), batches)


class Fixed:
    """A venue where `ending(job)` says how each game goes."""

    def __init__(self, ending):
        self.ending, self.jobs = ending, []

    def play(self, jobs, should_stop):
        for job in jobs:
            if should_stop():
                return
            self.jobs.append(job)
            yield Played(job, self.ending(job))
