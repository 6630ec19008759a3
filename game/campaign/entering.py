"""The warbands that enter a new campaign."""

from random import Random

from game.ai.campaign.founding import found, least_purse
from game.engine.dice import random_stream
from game.files.errors import BadInput
from game.rules.campaign.rounds import Entrant
from game.rules.skirmish.options import Options
from game.rules.skirmish.roster.lists import lists, market
from game.rules.skirmish.roster.naming import register
from game.scenarios.skirmish.warbands import Warband, check_legal

RIVALS = (1, 3, 5, 7)  # so that nobody sits a round out
USUAL_RIVALS = 3


def entrants(warband: Warband, rivals: int, seed: int) -> list[Entrant]:
    """The player's first. Each rival is of another list, and is built from the same purse."""
    if warband.roster.seasoned:
        raise BadInput(f"{warband.name} are seasoned already, and a campaign is for new warbands")
    if rivals not in RIVALS:
        raise BadInput(
            f"a campaign has {', '.join(map(str, RIVALS[:-1]))} or {RIVALS[-1]} rivals, not {rivals}"
        )
    check_legal(warband, Options())
    luck = random_stream(seed, "rivals")
    others = luck.sample([each for each in lists() if each != warband.roster.list], rivals)
    colours = luck.sample([each for each in market().colours if each != warband.colour], rivals)
    return [
        Entrant(warband.name, warband.roster, warband.colour),
        *(_rival(list, colour, warband, luck) for list, colour in zip(others, colours, strict=True)),
    ]


def _rival(list: str, colour: str, player: Warband, luck: Random) -> Entrant:
    name = luck.choice([each for each in register().lists[list].warbands if each != player.name])
    return Entrant(name, found(list, max(player.roster.gold, least_purse(list)), luck), colour)
