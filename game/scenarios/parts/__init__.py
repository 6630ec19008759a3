"""The parts from which a scenario is built. Each is a table in its file, and fires under its `rule`."""

from game.scenarios.parts.carrying import Carry, CarryOff, Drop, Search, Stash
from game.scenarios.parts.opening import Briefing, Deploy
from game.scenarios.parts.spoils import Experience, Reward

AnyPart = Briefing | Stash | Deploy | Search | Carry | Drop | CarryOff | Experience | Reward

__all__ = [
    "AnyPart",
    "Briefing",
    "Carry",
    "CarryOff",
    "Deploy",
    "Drop",
    "Experience",
    "Reward",
    "Search",
    "Stash",
]
