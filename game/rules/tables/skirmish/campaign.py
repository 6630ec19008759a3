"""The tables of a campaign, from the data that its rules read."""

from collections.abc import Sequence
from itertools import product

from game.engine.dice import D6, TWO_D6
from game.rules.campaign import tables
from game.rules.campaign.injuries import PULLS_THROUGH
from game.rules.campaign.prices import wares
from game.rules.campaign.tables import Find, Hurt, Ladder, Line, chart_of
from game.rules.common.profile import HEADINGS
from game.rules.common.words import listed
from game.rules.skirmish import catalogue
from game.rules.skirmish.roster.careers import lasting_injuries, maxima
from game.rules.skirmish.roster.lists import market
from game.rules.tables.table import Table, charted, listing, needed, outcomes, span

D66 = [10 * tens + units for tens, units in product(D6.faces, repeat=2)]
SETS = {2: "Doubles", 3: "Triples", 4: "Four of a kind", 5: "Five of a kind", 6: "Six of a kind"}


def recovery() -> Table:
    return outcomes("Anybody but a hero", PULLS_THROUGH)


def serious_injuries() -> Table:
    def row(hurt: Hurt) -> tuple[str, str, str]:
        rolls = [roll for roll in D66 if hurt is next(each for each in hurts if roll <= each.highest)]
        note = "" if any(each.note for each in hurt.then) else hurt.note
        return span(rolls), hurt.name, _further(note, hurt.then)

    hurts = tables.injuries().rows
    return listing("A hero's serious injuries", ("D66", "Result", "Effect"), map(row, hurts))


def injuries_that_last() -> Table:
    rows = ((each.name, each.note) for each in lasting_injuries().values())
    return listing("What stays on the roster", ("Mark", "Effect"), rows)


def pit_fighter() -> Table:
    pit = tables.injuries().pit
    gear = listed([catalogue.gear()[id].name.lower() for id in pit.gear])
    note = f"Beating him earns {pit.gold} gc and {pit.experience} experience."
    return listing("The pit fighter", (*HEADINGS, "Gear"), [(*pit.profile.split(), gear)], note)


def advances() -> list[Table]:
    def of(title: str, ladder: Ladder) -> Table:
        note = f"One comes at {listed([str(each) for each in ladder.at])} experience."
        return charted(title, chart_of(ladder.rows), TWO_D6, note)

    ladders = tables.advances()
    return [of("A hero's advance", ladders.hero), of("A henchman group's advance", ladders.henchman)]


def highest_profiles() -> Table:
    rows = ((kind.capitalize(), *each.profile.split()) for kind, each in maxima().items())
    return listing("Maximum characteristics", ("Kind", *HEADINGS), rows)


def underdogs() -> Table:
    gaps = _bands(tables.advances().underdog, 0)
    rows = ((gap, f"+{bonus}" if bonus else "") for bonus, gap in enumerate(gaps))
    return listing("The underdog's bonus", ("Rated lower by", "Experience"), rows)


def shards_found() -> Table:
    sums = _bands(tables.wyrdstone().sums)
    return listing("Wyrdstone found", ("Sum", *sums), [("Shards", *range(1, len(sums) + 1))])


def finds() -> list[Table]:
    def of(alike: int, title: str) -> Table:
        found = {each.set[0]: each for each in tables.finds().values() if each.set and each.set[1] == alike}
        rows = ((f"{face}s", each.name, _described(each)) for face, each in sorted(found.items()))
        return listing(title, ("Dice", "Find", "What it gives"), rows)

    return [of(alike, title) for alike, title in SETS.items()]


def slaughtered_warband() -> Table:
    rows = (
        (
            goods.item.capitalize(),
            needed(goods.found_on) if goods.found_on else "Always",
            f"{goods.amount}" + f" × {goods.times}" * (goods.times > 1),
        )
        for goods in tables.finds()["slaughtered-warband"].goods
    )
    return listing("What a slaughtered warband leaves", ("Item", "Found on a D6", "How many"), rows)


def wyrdstone_prices() -> Table:
    wyrdstone = tables.wyrdstone()
    counts = _bands(range(1, len(wyrdstone.prices)))
    rows = tuple((count, *map(str, prices)) for count, prices in zip(counts, wyrdstone.prices, strict=True))
    return Table("Gold for wyrdstone", ("Shards", *_bands(wyrdstone.sizes)), rows, "Warriors")


def rarities() -> Table:
    def price(id: str) -> str:
        asking = market().recruits[id].asking if id in market().recruits else None
        return " + ".join(map(str, asking or [wares()[id].cost])) + " gc"

    rare = sorted((each.rarity, each.name, id) for id, each in wares().items() if each.rarity)
    rows = ((name, f"{rarity}+", price(id)) for rarity, name, id in rare)
    return listing("Rare things", ("Item", "Found on 2D6", "Price"), rows)


def veterans() -> Table:
    fee, steps = tables.frame().veterans_fee, tables.advances().henchman.at
    columns = ("The group's experience", "1", *map(str, steps))
    return listing("Joining a group (House)", columns, [("Extra gc", *(fee * each for each in (1, *steps)))])


def battles() -> Table:
    chart = chart_of(tables.frame().battles)
    rows = zip(chart.spans(D6), (row.name for row in chart.rows), strict=True)
    return listing("Where a rival is met (House)", ("D6", "Scenario"), rows)


def renown() -> list[Table]:
    frame = tables.frame()
    earned = (("Each shard gained", frame.renown_for_a_shard), ("Each victory", frame.renown_for_a_victory))
    goals = ((name.capitalize(), goal) for name, goal in frame.lengths.items())
    limit = f"No campaign lasts more than {frame.most_rounds} rounds."
    return [
        listing("Earning renown (House)", ("For", "Renown"), earned),
        listing("The goal (House)", ("Campaign", "Renown"), goals, limit),
    ]


def _bands(highests: Sequence[int], lowest: int = 1) -> list[str]:
    """Up to each of these, and then all that is higher."""
    starts = [lowest, *(each + 1 for each in highests)]
    closed = (span(range(start, end + 1)) for start, end in zip(starts, highests, strict=False))
    return [*closed, f"{starts[-1]}+"]


def _further(note: str, lines: Sequence[Line]) -> str:
    """With the results of the further D6, if there is one."""
    if not lines:
        return note
    results = (
        f"{faces}: {line.name}" + f" ({line.note})" * bool(line.note)
        for faces, line in zip(chart_of(lines).spans(D6), lines, strict=True)
    )
    return f"{note}. " * bool(note) + f"Roll a D6. {'. '.join(results)}"


def _described(find: Find) -> str:
    return _further("" if find.then else find.note, find.then) + f". House: {find.house}" * bool(find.house)
