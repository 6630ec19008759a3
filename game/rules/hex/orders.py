"""What a side may order in a phase: its plots, and then its declarations."""

from enum import StrEnum

from game.files.typed import Written
from game.rules.hex.pieces import Bridle


class Plot(Written, frozen=True, omit_defaults=True):
    """One man's move, on foot or mounted. What it leaves out stays as it is.

    `path` has a letter for each step: F forward, B back, L and R a hexside to the left or right. A number
    repeats the letter after it, as in "R 8F".
    """

    fighter: int
    path: str = ""
    bridle: Bridle | None = None
    weapon: str = ""  # one to take in hand
    dismount: bool = False
    mount: int | None = None


class Attack(StrEnum):
    """A man's three strokes, and a horse's three attacks."""

    SHORT = "short"
    NORMAL = "normal"
    LONG = "long"
    RAM = "ram"
    KICK = "kick"
    STOMP = "stomp"

    @property
    def by_horse(self) -> bool:
        return self in (Attack.RAM, Attack.KICK, Attack.STOMP)


class Blow(Written, frozen=True):
    target: int
    attack: Attack = Attack.NORMAL


class Declaration(Written, frozen=True, omit_defaults=True):
    """One man's blows and his horse's. Unless `parries` are counted, every action left over is one."""

    fighter: int
    blows: tuple[Blow, ...] = ()
    parries: int | None = None
    dodge: bool = False


class Plots(Written, frozen=True, tag_field="do", tag="plot"):
    """A man who is not named stands still."""

    men: tuple[Plot, ...] = ()


class Declarations(Written, frozen=True, tag_field="do", tag="declare"):
    """A man who is not named parries."""

    men: tuple[Declaration, ...] = ()


Order = Plots | Declarations
