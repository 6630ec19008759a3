"""after.rewards, the sale of wyrdstone, and after.upkeep."""

import pytest

from game.rules.campaign import tables
from game.rules.campaign.battles import Spoil
from game.rules.campaign.season import Do
from tests.rules.campaign.bench import Bench, mercenaries, one, orcs, skinner

SIZES = [(1, 3), (4, 6), (7, 9), (10, 12), (13, 15), (16, 20)]
PRICES = {
    1: "45 40 35 30 30 25",
    2: "60 55 50 45 40 35",
    3: "75 70 65 60 55 50",
    4: "90 80 70 65 60 55",
    5: "110 100 90 80 70 65",
    6: "120 110 100 90 80 70",
    7: "145 130 120 110 100 90",
    8: "155 140 130 120 110 100",
    9: "155 140 130 120 110 100",
}


def test_each_side_takes_its_own_spoils():
    lots = {"gold crown": 7, "shard": 2, "mule": 1, "light armour": 2, "map": 1}
    spoils = (*(Spoil(0, *lot, "as loot") for lot in lots.items()), Spoil(1, "sword", 1, "as loot"))
    bench = Bench().after(spoils=spoils).run(Do.REWARDS)
    assert (bench.gained, bench.ours.shards, bench.ours.renown) == (7, 2, 2)
    assert (bench.ours.store, bench.theirs.store) == (("light-armour", "light-armour", "map", "mule"), ())


@pytest.mark.parametrize(("shards", "row"), PRICES.items())
def test_the_price_of_wyrdstone(shards, row):
    for sizes, gold in zip(SIZES, row.split(), strict=True):
        assert {tables.wyrdstone().price(shards, size) for size in sizes} == {int(gold)}


def test_it_sells_once_and_the_rest_is_kept_with_all_the_renown():
    bench = Bench(shards=5, renown=5).run(Do.SELL, "2")
    assert (bench.gained, bench.ours.shards, bench.ours.renown) == (55, 3, 5)


def test_none_need_be_sold_and_no_more_than_eight_can_be():
    assert Bench(shards=1).run(Do.SELL, "0").ours.shards == 1
    assert Bench().run(Do.SELL).lines == []
    assert Bench(shards=12).start(Do.SELL).keys == list("876543210")


def test_wardogs_count_toward_the_price_and_hired_swords_do_not():
    dogs = [one(name, "wardog", master="Ulf") for name in ("Rex", "Max", "Bo")]
    assert Bench(mercenaries(*dogs), shards=1).run(Do.SELL, "1").gained == 35
    assert Bench(mercenaries(*dogs[:2], skinner()), shards=1).run(Do.SELL, "1").gained == 40


@pytest.mark.parametrize(
    ("band", "upkeep"),
    [
        (mercenaries(skinner()), 15),
        (mercenaries(one("Jed", "freelancer")), 20),
        (orcs(one("Jed", "troll", group="Troll")), 15),
    ],
)
def test_he_is_paid_his_upkeep_or_leaves(band, upkeep):
    def fate(gold, *script):
        bench = Bench(band, gold=gold).run(Do.UPKEEP, *script)
        return bench["Jed"].gone, bench.ours.gold, bench.ours.store

    assert fate(upkeep, "pay") == ("", 0, ())
    assert fate(upkeep, "let-go") == ("left unpaid", upkeep, ())
    assert fate(upkeep - 1) == ("left unpaid", upkeep - 1, ())
