"""`python -m tests.benchmarks.tricks [LEVEL] [GAMES]`: how cheap tricks fare against a level.

Each trickster fights with the champion's boldest temper, but looks no way ahead, and has one idea.
Exits 1 if a trick wins or stalls about two games in three.
"""

import math
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial

from msgspec.structs import replace

from game.ai import player_for
from game.ai.chooser import Chooser
from game.ai.skirmish import veteran
from game.ai.skirmish.aims import Aims
from game.ai.skirmish.droving import DrovingAims
from game.ai.skirmish.jobs import HOMEWARD, RUNNERS, Errand, Job
from game.ai.skirmish.playbook import BOLD
from game.ai.skirmish.reading import aims_of
from game.lab.venues import collect_seldom
from game.rules.skirmish.deploying import home
from game.rules.skirmish.standing import charge_reach, leader
from game.scenarios.scenario import load_scenario
from game.scenarios.skirmish.parts.sides import defender
from game.table.geometry import between, centroid, heading, offset

FIRST_SEED = 2026
SCENARIOS = ("finders-keepers", "mule-train")
TOO_GOOD = 0.65
WITHIN_GRASP = 8.0
HEEDLESS = replace(BOLD, wariness=0, train_wariness=0)


def zone(state, name):
    return centroid(state.setting.battlefield.zone(name).outline)


def stand_at(point):
    return Errand(Job.CLEAR, (point,), 3.0)


class Trick(Aims):
    """Whoever has the prize, or is beside it, makes off with it. The rest keep to the trick."""

    def errand(self, model):
        usual = super().errand(model)
        is_near = math.dist(model.at, usual.goal[0]) < WITHIN_GRASP
        return (
            usual if usual.job in HOMEWARD or (usual.job in RUNNERS and is_near) else self.post(model, usual)
        )


class Camping(Trick):
    """All sit on the stash. A train never sets out, and its attackers wait at the city."""

    def errand(self, model):
        if isinstance(self, DrovingAims) and self.side == defender(self.state):
            return stand_at(zone(self.state, "start"))
        return super().errand(model)

    def post(self, model, usual):
        return stand_at(zone(self.state, "city-edge" if isinstance(self, DrovingAims) else "stash"))


class Sniping(Trick):
    """All keep to a corner, and shoot at whoever comes."""

    def post(self, model, usual):
        corner = (3, 45) if isinstance(self, DrovingAims) else centroid(home(self.state, self.side))
        return Errand(Job.SHELTER, (corner,), 4.0)


class Baiting(Trick):
    """The last man stands just within the enemy leader's reach, and the rest wait behind him."""

    def stake(self, model):
        return super().stake(model) + 2.0 * (model == leader(self.state, 1 - self.side))

    def post(self, model, usual):
        chief, own = leader(self.state, 1 - self.side), self.state.warriors(self.side)
        if chief is None or chief.base is None:
            return usual
        reach, bait = charge_reach(self.state, chief), own[-1]
        away = heading(chief.at, self.fray.middle)
        spot = offset(chief.at, away, reach - 1 if model.id == bait.id else reach + 4)
        return Errand(Job.CLEAR, (self.state.table.clamped(spot, 1),), 0.0 if model.id == bait.id else 2.0)


class Ambushing(Trick):
    """All wait on the enemy's way home, and go for whoever carries the prize when he is near."""

    def post(self, model, usual):
        state, enemy = self.state, 1 - self.side
        if isinstance(self, DrovingAims):
            if self.side == defender(state):
                return usual
            lair = between(zone(state, "city-edge"), zone(state, "start"), 0.2)
        else:
            lair = between(centroid(home(state, enemy)), zone(state, "stash"), 0.2)
        prey = [each.at for each in self.carriers if each.side == enemy and math.dist(each.at, lair) < 16]
        return stand_at(prey[0] if prey else lair)


class Rushing(Trick):
    """All run at the nearest enemy."""

    def post(self, model, usual):
        enemies = [each.at for each in self.state.warriors(1 - self.side)]
        return stand_at(min(enemies, key=partial(math.dist, model.at)))


TRICKS = {trick.__name__.lower(): trick for trick in (Camping, Sniping, Baiting, Ambushing, Rushing)}


@cache
def trickster(name):
    kinds = TRICKS[name], type(name, (TRICKS[name], DrovingAims), {})
    return Chooser(
        lambda state, choose: veteran.weighed(aims_of(state, choose.side, 1, HEEDLESS, kinds), choose)
    )


@cache
def setup(scenario):
    return load_scenario(scenario).setup(["mercenaries", "mercenaries"])


def result(level, scenario, trick, number):
    """For the level. Each seed is played from both sides."""
    seed, side = divmod(number, 2)
    game, player = setup(scenario).game(FIRST_SEED + seed), player_for(level, side, FIRST_SEED + seed)
    game.play([player if each == side else trickster(trick) for each in (0, 1)])
    if game.outcome.winner is None:
        return "unfinished" if game.outcome.unfinished else "drawn"
    return "won" if game.outcome.winner == side else "lost"


def main(level="veteran", games=40):
    too_good = False
    with ProcessPoolExecutor(initializer=collect_seldom) as pool:
        for trick in TRICKS:
            for scenario in SCENARIOS:
                results = Counter(pool.map(partial(result, level, scenario, trick), range(int(games))))
                too_good |= results["lost"] + results["unfinished"] > TOO_GOOD * int(games)
                print(f"{trick:<11}{scenario:<17}the {level}: {dict(results.most_common())}", flush=True)
    return int(too_good)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
