"""The report of a skirmish that has ended."""

from collections import Counter
from collections.abc import Iterator

from game.rules.campaign.battles import Casualty, Merit, Mishap, Report, Spoil
from game.rules.campaign.season import Season
from game.rules.skirmish.casualties import AWAKENING, MAY_SURVIVE, PERSONAL, SURVIVED
from game.rules.skirmish.model import Mark, Model, Where
from game.rules.skirmish.state import EXPERIENCE, State


def report_of(season: Season, end: State) -> Report:
    """Of the season's battle in hand. Its warriors are known by their sides and names."""
    assert end.outcome is not None
    sides, winner = season.battle.sides, end.outcome.winner
    people = {(at, each.name): each.id for at, side in enumerate(sides) for each in season.serving(side)}
    ids = {each.id: people[each.side, each.name] for each in end.models if not each.is_mount}
    return Report(
        None if winner is None else sides[winner],
        end.setting.ratings,
        tuple(_casualty(end, each, ids) for each in end.models if each.id in ids and each.where is Where.OUT),
        tuple(_mishaps(end, ids)),
        tuple(_merits(end, ids)),
        tuple(
            Spoil(sides[each.side], each.what, each.amount, each.reason)
            for each in end.awards
            if each.what not in PERSONAL
        ),
    )


def _casualty(end: State, fallen: Model, ids: dict[int, int]) -> Casualty:
    by = None if fallen.put_out_by is None else end.models[fallen.put_out_by]
    dropped = Counter(fallen.whole_kit.gear if fallen.whole_kit else ()) - Counter(fallen.kit.gear)
    return Casualty(
        ids[fallen.id],
        ids.get(by.id) if by and by.side != fallen.side else None,
        fallen.has(Mark.CRUSHED),
        any((each.side, each.to, each.what) == (fallen.side, fallen.name, AWAKENING) for each in end.awards),
        tuple(item.id for item in dropped.elements()),
    )


def _merits(end: State, ids: dict[int, int]) -> Iterator[Merit]:
    """Each of a group has the group's, since he may leave it before they are handed out."""
    for award in (each for each in end.awards if each.what == EXPERIENCE):
        for model, id in ((end.models[model], id) for model, id in ids.items()):
            if model.side == award.side and award.to == (model.warrior.group or model.name):
                yield Merit(id, award.amount, SURVIVED if award.reason == MAY_SURVIVE else award.reason)


def _mishaps(end: State, ids: dict[int, int]) -> Iterator[Mishap]:
    """A mount is mustered just after its owner, whoever has ridden it since."""
    for owner in (each for each in end.models if each.id in ids and each.warrior.mount):
        mount = end.models[owner.id + 1]
        if mount.where is Where.OUT:
            yield Mishap(ids[owner.id], "crashed" if mount.has(Mark.CRASHED) else "out")
        elif mount.where is Where.STRAYED:
            yield Mishap(ids[owner.id], "bolted")
