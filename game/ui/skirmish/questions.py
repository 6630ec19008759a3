"""What a skirmish adds to a question: the zones that it offers, and a default that may stand from now on."""

from collections.abc import Iterable, Iterator

from game.engine.game import Game
from game.engine.journal import Chosen
from game.engine.requests import Choose
from game.files.names import slug
from game.rules.skirmish.state import State
from game.table.geometry import Point, centroid, contains
from game.table.terrain import Zone
from game.ui.kit.text import plain
from game.ui.table.marks import Mark, Signpost, Tag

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


def zones_offered(state: State, question: Choose) -> dict[str, Zone]:
    """By the keys of the options that name them."""
    zones = {slug(zone.name): zone for zone in state.setting.battlefield.zones}
    return {option.key: zones[slug(option.key)] for option in question.options if slug(option.key) in zones}


def zone_at(state: State, question: Choose, at: Point) -> str | None:
    zones = zones_offered(state, question)
    return next((key for key, zone in zones.items() if contains(zone.outline, at)), None)


def with_zone_numbers(marks: Iterable[Mark], state: State, question: Choose) -> Iterator[Mark]:
    """The number of each zone on offer takes the place of its signpost."""
    zones = zones_offered(state, question)
    names = {plain(zone.name) for zone in zones.values()}
    yield from (mark for mark in marks if not (isinstance(mark, Signpost) and mark.words in names))
    for number, option in enumerate(question.options, 1):
        if option.key in zones:
            yield Tag(centroid(zones[option.key].outline), str(number), option.label)
