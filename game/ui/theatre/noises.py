"""What a roll and the end of a game sound like, in any ruleset."""

from collections.abc import Collection, Iterator

from game.engine.game import Outcome
from game.engine.journal import Rolled
from game.rules.common import purposes
from game.ui.sound import Sound, dice

AFTER_THE_DICE = 0.2  # seconds
# By the first words of a roll's purpose: what is heard if it is passed.
STOPPED_BY = {
    purposes.TO_PARRY: "parry",
    purposes.TO_SAVE: "armour",
    purposes.ARMOUR_SAVE: "armour",
    purposes.HELMET: "armour",
    purposes.TO_PENETRATE: "armour",
}


def of_roll(rolled: Rolled) -> Iterator[Sound]:
    """Real dice have been heard already."""
    if not rolled.by_hand:
        yield dice(len(rolled.faces))
    for purpose, name in STOPPED_BY.items():
        if rolled.roll.purpose.startswith(purpose) and rolled.account.passed:
            yield Sound(name, AFTER_THE_DICE)


def of_ending(outcome: Outcome, people: Collection[int]) -> Sound:
    """It is a defeat only if people played, and none of them won."""
    if outcome.winner is None:
        return Sound("turn")
    return Sound("defeat" if people and outcome.winner not in people else "victory")


def of_harm(falls: int = 0) -> list[Sound]:
    """A blow on flesh, by which so many fall."""
    return [Sound("flesh", count=max(1, falls)), *[Sound("fall", 0.15, count=falls)] * bool(falls)]
