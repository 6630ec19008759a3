"""The questions whose default a player may make his answer from now on."""

from game.engine.game import Game
from game.engine.journal import Chosen
from game.engine.requests import Choose
from game.rules.skirmish.state import State

AIMING_ATTACKS = "melee.hit"
STANDING_ANSWERS = {
    "charge.intercept": "Never intercept",
    "nerve.leader": "Always the best Ld",
    "nerve.rout": "Never withdraw",
    "lead.one": "Always take the lead",
    "cavalry.one-at-a-time": "Always the first cavalry skill",
    "whip.reach": "Always lash the nearest",
    "whip.disarm": "Never disarm",
    AIMING_ATTACKS: "Never split attacks",
}


def standing_answer(game: Game[State], choose: Choose) -> str:
    """The one that fits the pending question, if any. A striker's first victim is always asked for."""
    if choose.rule == AIMING_ATTACKS:
        last = game.actions[-1].entries[-1:]
        if not any(isinstance(entry, Chosen) and entry.rule == AIMING_ATTACKS for entry in last):
            return ""
    return STANDING_ANSWERS.get(choose.rule, "") if choose.options else ""
