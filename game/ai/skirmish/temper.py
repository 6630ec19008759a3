"""How much a side will risk. The veteran has one temper, and the champion tries several."""

from msgspec import Struct


class Temper(Struct, frozen=True):
    """Gains are in ordinary warriors put out of action. The defaults are the veteran's."""

    prudence: float = 4.0  # a friend counts for this many like enemies, until battle is joined
    duty: float = 0.7  # how firmly those who only support the runners keep to their errands
    zeal: float = 0.0  # is added to the worth of every charge
    reprisal: float = 0.7  # the share of a possible counter-charge that is reckoned with
    wariness: float = 1.0  # of ending a move where he can be charged
    wariness_in_battle: float = 0.3  # the share of that which is left once battle is joined
    crowd_comfort: float = 1.0  # how much each friend in the same enemy's reach lessens the danger
    train_wariness: float = 1.0  # of those who go with a train, whose wariness has a bound
    cohesion: float = 1.3  # turns of progress that he gives up to be one turn nearer to his friends
    menace: float = 0.0  # for ending a move with an enemy in his own reach
    marksmanship: float = 5.0  # how many times its gain a shot counts for, against a move
    watch: float = 1.0  # how keen the guards of a stash are to get to it


STEADY = Temper()
