"""The parts from which a scenario is built. Each is a table in its file, and fires under its `rule`."""

from game.scenarios.skirmish.parts.ambush import Ambush, Defend, Train
from game.scenarios.skirmish.parts.carrying import Carry, CarryOff, Drop
from game.scenarios.skirmish.parts.destroying import Destroy
from game.scenarios.skirmish.parts.escorting import Abandon, Escort, Tally
from game.scenarios.skirmish.parts.holding import Hold
from game.scenarios.skirmish.parts.landscaping import Landscaping
from game.scenarios.skirmish.parts.opening import Briefing, Deploy, OnFoot
from game.scenarios.skirmish.parts.plunder import Loot, Pay
from game.scenarios.skirmish.parts.position import Position
from game.scenarios.skirmish.parts.searching import Search
from game.scenarios.skirmish.parts.spoils import Experience, Reward
from game.scenarios.skirmish.parts.stashing import Stash
from game.scenarios.skirmish.parts.surviving import Survive

AnyPart = (
    Abandon
    | Ambush
    | Briefing
    | Carry
    | CarryOff
    | Defend
    | Deploy
    | Destroy
    | Drop
    | Escort
    | Experience
    | Hold
    | Landscaping
    | Loot
    | OnFoot
    | Pay
    | Position
    | Reward
    | Search
    | Stash
    | Survive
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
    "Destroy",
    "Drop",
    "Escort",
    "Experience",
    "Hold",
    "Landscaping",
    "Loot",
    "OnFoot",
    "Pay",
    "Position",
    "Reward",
    "Search",
    "Stash",
    "Survive",
    "Tally",
    "Train",
]
