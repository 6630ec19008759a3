"""Bloody aftermaths with random dice and answers, for warbands whose every name has braces."""

from random import Random

import pytest
from msgspec.structs import replace

from game.engine.dice import SeededDice
from game.engine.game import Game
from game.engine.journal import Chosen, told, worded
from game.engine.requests import Refusal
from game.rules.campaign.battles import Casualty, Merit, Mishap, Report
from game.rules.campaign.prices import resale, wares
from game.rules.campaign.ruleset import CAMPAIGN
from game.rules.campaign.season import Do, task
from game.rules.campaign.trading import Done, Haggle, Seek, Sell
from game.rules.skirmish.roster import edits
from tests.rules.campaign.bench import (
    Bench,
    dark_elves,
    group,
    mercenaries,
    one,
    orcs,
    possessed,
    skaven,
    skinner,
    undead,
    witch_hunters,
)

ROUNDS, MOST_ANSWERS = 8, 5000
RIDERS = mercenaries(skinner(), one("Rex", "wardog", master="Karl"), mount="warhorse", skills="ride")
PAIRS = [
    (RIDERS, undead()),
    (orcs(*group("Gits", "goblin", "A B C", "club")), possessed()),
    (dark_elves(), skaven()),
    (witch_hunters(one("Sir", "freelancer")), undead()),
]


def braced(name):
    return name and f"{{{name}}} [s] {{"


def in_braces(band):
    list, hires = band
    return list, [
        replace(each, name=braced(each.name), group=braced(each.group), master=braced(each.master))
        for each in hires
    ]


def massacre(season, luck):
    people = [season.people[id] for id in season.battle.fielded]
    fallen = (
        Casualty(
            each.id, luck.choice(people).id, luck.random() < 0.3, True, each.hire.gear[: luck.randrange(2)]
        )
        for each in people
        if luck.random() < 0.5
    )
    riders = (each for each in people if season.member(each).warrior.mount)
    mishaps = (Mishap(each.id, luck.choice(("crashed", "out", "bolted"))) for each in riders)
    merits = (Merit(each.id, luck.randint(1, 4), "fought") for each in people)
    return Report(luck.choice((None, 0, 1)), (100, 160), tuple(fallen), tuple(mishaps), tuple(merits))


def any_order(season, side, luck):
    person, item = luck.choice(season.serving(side)), luck.choice(sorted(wares()))
    who, name = person.id, braced(str(luck.randrange(1000)))
    own, spare = (
        luck.choice(things or [item]) for things in (person.hire.belongings, season.companies[side].store)
    )
    type = luck.choice(sorted(season.roster(side).recruits))
    return luck.choice(
        [
            *(Done(), Sell(spare), Seek(who, item), Haggle(who), edits.Dismiss(who)),
            *(edits.Enlist(type, name, master=who), edits.Enlist(person.hire.type, name, joins=who)),
            *(
                edits.Equip(who, item),
                edits.Equip(who, spare),
                edits.Unequip(who, own),
                edits.Wield(who, own),
            ),
            *(edits.Rename(who, name), edits.RenameGroup(who, name), edits.RenameMount(who, name)),
        ]
    )


def wealth(season, side):
    """All that it could turn into gold."""
    company = season.companies[side]
    things = [*company.store, *(id for each in season.serving(side) for id in each.hire.belongings)]
    return company.gold + sum(resale(id) for id in things if id in wares())


def trade(game, side, luck):
    """Only haggling makes a warband richer."""
    before = game.state
    try:
        game.answer(any_order(before, side, luck))
    except Refusal as refusal:
        assert told(refusal.event, str) and game.state is before
    assert wealth(game.state, side) <= wealth(before, side) + before.bargains.discount
    assert game.state.companies[side].gold >= 0


@pytest.mark.parametrize("seed", range(8))
def test_it_never_sticks_or_breaks_a_list_or_garbles_a_name(seed):
    bench, luck = Bench(*map(in_braces, PAIRS[seed % len(PAIRS)]), names=("{0}", "{who}}")), Random(seed)
    game = Game(
        CAMPAIGN, replace(bench.season, goal=1000, agenda=(task(Do.BEGIN_ROUND, 0),)), SeededDice(seed)
    )
    for _ in range(MOST_ANSWERS):
        asked, bench.season = game.advance(), game.state
        assert worded(asked.prompt, asked.who, asked.whom, str)
        if bench.season.round > ROUNDS:
            break
        if asked.options:
            game.answer(luck.choice(asked.options).key)
        elif asked.shape is Report:
            assert not bench.breaches()
            game.answer(massacre(bench.season, luck))
        else:
            trade(game, asked.side, luck)
    assert bench.season.round > ROUNDS
    lines = [told(entry, str) for entry in game.entries() if not isinstance(entry, Chosen)]
    lines += [note.text for each in bench.season.people for note in each.story]
    assert not [line for line in lines if "{{" in line or "} s {" in line or "}  {" in line]
