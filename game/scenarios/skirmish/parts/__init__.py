"""The parts from which a scenario is built. Each is a table in its file, and fires under its `rule`."""

from game.scenarios.skirmish.parts.ambush import Ambush, Defend, Train
from game.scenarios.skirmish.parts.carrying import Carry, CarryOff, Drop, Search, Stash
from game.scenarios.skirmish.parts.escorting import Abandon, Escort, Tally
from game.scenarios.skirmish.parts.landscaping import Landscaping
from game.scenarios.skirmish.parts.opening import Briefing, Deploy, OnFoot
from game.scenarios.skirmish.parts.plunder import Loot, Pay
from game.scenarios.skirmish.parts.position import Position
from game.scenarios.skirmish.parts.spoils import Experience, Reward

AnyPart = (
    Abandon
    | Ambush
    | Briefing
    | Carry
    | CarryOff
    | Defend
    | Deploy
    | Drop
    | Escort
    | Experience
    | Landscaping
    | Loot
    | OnFoot
    | Pay
    | Position
    | Reward
    | Search
    | Stash
    | Tally
    | Train
)

__all__ = [
    "Abandon",
    "Ambush",
    "AnyPart",
    "Briefing",
    "Carry",
    "CarryOff",
    "Defend",
    "Deploy",
    "Drop",
    "Escort",
    "Experience",
    "Landscaping",
    "Loot",
    "OnFoot",
    "Pay",
    "Position",
    "Reward",
    "Search",
    "Stash",
    "Tally",
    "Train",
]
