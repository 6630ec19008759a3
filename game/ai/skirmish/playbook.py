"""The champion's plans in a skirmish: the veteran's own play, in other tempers."""

from collections.abc import Iterable
from functools import lru_cache, partial

from msgspec.structs import replace

from game.ai.chooser import Candidate
from game.ai.playbook import Plan, Playbook, until_answered
from game.ai.skirmish import fighting, veteran
from game.ai.skirmish.chances import chance
from game.ai.skirmish.reading import aims_of
from game.ai.skirmish.temper import Temper
from game.engine.requests import Choose
from game.rules.skirmish.ruleset import SKIRMISH
from game.rules.skirmish.state import Phase, State
from game.scenarios.skirmish.parts.escorting import escort_of

WORK, DOUBT = 260, 0.1
TABLES_REMEMBERED = 64

# It means to win the fight, if there is one, and not to keep out of it.
BOLD = Temper(
    prudence=1,
    duty=0,
    zeal=0.15,
    reprisal=0.4,
    wariness=2,
    wariness_in_battle=0.1,
    crowd_comfort=1.5,
    train_wariness=2,
    cohesion=0,
    menace=0.2,
    marksmanship=20,
    watch=1.7,
)
SOLID = replace(BOLD, prudence=2.5, duty=0.5, reprisal=0.7, wariness=3, wariness_in_battle=0.4, cohesion=1.2)
WARY = replace(SOLID, wariness=8, wariness_in_battle=1, crowd_comfort=0.3, train_wariness=8)


@lru_cache
def playbook_for(hand: int) -> Playbook[State]:
    sequel, is_far_enough = partial(_fighting_on, hand), until_answered(Phase.MOVEMENT)
    return Playbook(SKIRMISH, partial(_plans, hand), sequel, is_far_enough, chance, WORK, DOUBT)


def _plans(hand: int, state: State, side: int) -> list[Plan[State]]:
    """A race is for the bold. A train is best fought over in close order."""
    return _plans_in(hand, state.phase, SOLID if escort_of(state) else BOLD)


@lru_cache
def _plans_in(hand: int, phase: Phase, usual: Temper) -> list[Plan[State]]:
    tempers = {"take the best shots" if phase is Phase.SHOOTING else "set up as usual": usual}
    if phase is Phase.CHARGES:
        tempers = {
            "charge where the odds are good": usual,
            "charge with all who can": replace(BOLD, zeal=0.6),
            "charge only where it is sure": replace(SOLID, zeal=-0.3),
        }
    elif phase is Phase.MOVEMENT:
        advances = {"press on": BOLD, "advance in close order": SOLID, "keep out of reach": WARY}
        tempers = dict(sorted(advances.items(), key=lambda each: each[1] != usual))
    return [Plan(name, partial(veteran.candidates, hand, temper=each)) for name, each in tempers.items()]


def _fighting_on(hand: int, state: State, choose: Choose) -> Iterable[Candidate]:
    """Both sides charge and fight. Their other moves and their shots would take too long to imagine."""
    if choose.options:
        return veteran.candidates(hand, state, choose)
    return _charges(hand, state, choose.side) if state.phase is Phase.CHARGES else ()


@lru_cache(TABLES_REMEMBERED)
def _charges(hand: int, state: State, side: int) -> list[Candidate]:
    """Many trials come to the same table."""
    return [veteran.ENOUGH, *fighting.charges(aims_of(state, side, hand))]
