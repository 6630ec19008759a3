"""The tables of the charts and tests that several rulesets share."""

from functools import partial

from game.rules.common import charts
from game.rules.common.ground import COSTS
from game.rules.common.rolls import leadership_roll
from game.rules.tables import Builders
from game.rules.tables.table import Table, chance, grid, inches, listing, needed, signed, strip
from game.table.defaults import USUAL
from game.table.terrain import BARRIERS, Going, Kind

ONE_TO_TEN = range(1, 11)


def leadership_tests(title: str, passing: str) -> Table:
    def passes(value: int) -> str:
        return chance(leadership_roll("test.leadership", 0, "", value))

    return strip(title, "Ld", range(2, 11), {passing: passes})


def going() -> Table:
    ground_kinds = {kind: usual for kind, usual in USUAL.items() if kind not in {*BARRIERS, Kind.BUILDING}}
    rows = (
        (
            going.replace("-", " ").capitalize(),
            inches(cost),
            ", ".join(kind for kind, usual in ground_kinds.items() if usual.going is going).capitalize(),
        )
        for going, cost in ({Going.OPEN: 1.0} | COSTS).items()
    )
    return listing("The going", ("Ground", "Each inch costs", "Such as"), rows)


def hitting_in_melee() -> Table:
    def cell(own: int, other: int) -> str:
        return needed(charts.to_hit_in_melee(own, other))

    return grid("To hit in melee", "Attacker's WS", "Defender's WS", ONE_TO_TEN, cell)


def hitting_with_missiles() -> Table:
    lines = {"Needs": lambda skill: needed(charts.to_hit_with_missile(skill))}
    return strip("To hit with a missile", "BS", range(1, 7), lines)


def wounding() -> Table:
    def cell(strength: int, toughness: int) -> str:
        return needed(charts.to_wound(strength, toughness))

    return grid("To wound", "Strength", "Toughness", ONE_TO_TEN, cell, "A dash: the hit cannot wound.")


def piercing(title: str) -> Table:
    lines = {"To the roll": lambda strength: signed(-charts.armour_piercing(strength))}
    return strip(title, "Strength", range(3, 11), lines)


TABLES: Builders = {
    "leadership-tests": partial(leadership_tests, "Leadership tests, on 2D6", "Passes"),
    "going": going,
    "to-hit-in-melee": hitting_in_melee,
    "to-hit-by-bs": hitting_with_missiles,
    "to-wound": wounding,
}
