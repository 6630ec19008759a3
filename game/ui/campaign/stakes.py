"""What hangs on the roll or the choice in hand, as the rows of a small chart."""

from typing import NamedTuple

from game.engine.dice import D6
from game.engine.readings import Chart
from game.engine.requests import Choose, Roll
from game.rules.campaign import tables
from game.rules.campaign.season import Do
from game.rules.common.purposes import THE_TENS
from game.rules.common.words import counted
from game.rules.skirmish import catalogue
from game.ui.campaign.scene import Scene
from game.ui.kit import text


class Stake(NamedTuple):
    span: str
    name: str
    note: str = ""
    is_lit: bool = False


def stakes_in(scene: Scene) -> list[Stake]:
    asked = scene.asked
    if isinstance(asked, Choose):
        return _shards(scene) if scene.step is Do.EXPLORE else _skill_lists(asked)
    if not isinstance(asked, Roll):
        return []
    rows = [Stake("", each.label, each.amount) for each in asked.modifiers]
    if isinstance(chart := asked.reading, Chart):
        spans = chart.spans(asked.dice, asked.bonus)
        return rows + [Stake(span, row.name, row.note) for span, row in zip(spans, chart.rows, strict=True)]
    if asked.purpose.endswith(THE_TENS):
        return rows + [Stake(str(tens), _injuries(tens)) for tens in D6.faces]
    return rows + (_shards(scene) if scene.step is Do.EXPLORE else [])


def _injuries(tens: int) -> str:
    names = dict.fromkeys(tables.injuries().on(10 * tens + units).name.lower() for units in D6.faces)
    return text.sentence(", ".join(names))


def _shards(scene: Scene) -> list[Stake]:
    """For each sum that so many dice can show."""
    count = len(scene.hand) or (scene.asked.dice.count if isinstance(scene.asked, Roll) else 0)
    count += bool(scene.hand) and isinstance(scene.asked, Roll)  # one is being rolled again
    sums: dict[int, list[int]] = {}
    for total in range(count, count * max(D6.faces) + 1):
        sums.setdefault(tables.wyrdstone().found_by(total), []).append(total)
    return [
        Stake(
            "–".join(map(str, dict.fromkeys((totals[0], totals[-1])))),
            counted(shards, "shard"),
            is_lit=isinstance(scene.asked, Choose) and sum(scene.hand) in totals,
        )
        for shards, totals in sums.items()
    ]


def _skill_lists(choose: Choose) -> list[Stake]:
    taught: dict[str, list[str]] = {}
    for skill in (each for each in catalogue.traits().values() if each.list):
        taught.setdefault(skill.list, []).append(skill.name)
    return [Stake(each.label, ", ".join(taught[each.key])) for each in choose.options if each.key in taught]
