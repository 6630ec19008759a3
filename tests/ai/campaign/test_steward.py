from random import Random

import pytest
from msgspec.structs import replace

from game.ai.campaign import marketing
from game.ai.campaign.founding import found
from game.ai.campaign.steward import STEWARD
from game.engine.dice import SeededDice
from game.engine.game import Game
from game.engine.requests import Choose, Option
from game.rules.campaign import advancing, captives, exploring, paying, prices, rounds, tables
from game.rules.campaign.battles import Battle, Report
from game.rules.campaign.companies import Payment
from game.rules.campaign.ruleset import CAMPAIGN
from game.rules.campaign.season import Bargains, Do, Rarity, task
from game.rules.campaign.trading import Done, Haggle, Seek, Sell
from game.rules.skirmish.options import Options
from game.rules.skirmish.roster import Hire, Roster, skills
from game.rules.skirmish.roster.careers import Career
from game.rules.skirmish.roster.edits import Enlist, Equip, Unequip
from game.rules.skirmish.roster.lists import lists
from game.rules.skirmish.roster.reviewing import breaches_in

MOST_ORDERS = 150
CAPTAIN = Hire("Captain", "captain", ("sword", "axe"))
HEROES = [Hire(f"{type} {n}", type, ("sword", "axe")) for type in ("champion", "youngblood") for n in (1, 2)]


def men(count):
    return [Hire(f"Man {n}", "warrior", ("club",), group=f"Men {n // 5}") for n in range(count)]


def mercenaries(*hires):
    return Roster("mercenaries", tuple(replace(hire, id=id) for id, hire in enumerate(hires)))


def after_a_battle(roster, gold=0, store=(), rivals=None, **company):
    rivals = rivals or [mercenaries(CAPTAIN, *men(4))]
    season = rounds.opening([rounds.Entrant(f"Band {n}", r) for n, r in enumerate((roster, *rivals))], 40)
    battle = Battle(1, (0, 1), "mule-train", tuple(each.id for each in season.people), Report())
    own = replace(season.companies[0], ledger=(Payment(0, gold, ""),), store=tuple(store), **company)
    return replace(season, round=1, battles=(battle,)).put(own)


def visit(season):
    """The orders that are given, and the season when the last is about to be."""
    agenda = task(Do.MARKET, 0), task(Do.BEGIN_ROUND, 0)
    game, orders = Game(CAMPAIGN, replace(season, agenda=agenda), SeededDice(1)), []
    for _ in range(MOST_ORDERS):
        choose = game.advance()
        best = STEWARD.best(game.state, choose)
        assert best.reason != "nothing better to do"
        if best.answer == Done():
            return orders, game.state
        orders.append(best.answer)
        game.answer(best.answer)
    pytest.fail("the visit does not end")


def asked(season, rule, *keys, **more):
    options = tuple(Option(str(key), str(key)) for key in keys)
    return STEWARD.answer(season, Choose(rule, 0, "", options[0].key, options, **more))


@pytest.mark.parametrize("list", lists())
def test_a_visit_ends_legal_with_upkeep_in_hand_and_nothing_bought_put_by(list):
    luck = Random(list)
    store = luck.sample(("mule", "dagger", "halberd", "heavy-armour", "bow", "helmet", "warhorse", "map"), 5)
    orders, season = visit(after_a_battle(found(list, 350, luck), luck.choice((90, 250)), store))
    roster = season.roster(0)
    assert breaches_in(roster, Options()) == ()
    assert season.companies[0].gold >= sum(each.recruit.upkeep for each in roster.members())
    assert any(isinstance(order, Enlist) for order in orders)
    for place, order in enumerate(orders):
        assert not isinstance(order, Equip) or Unequip(order.who, order.item) not in orders[place:]
        assert not isinstance(order, Unequip) or Equip(order.who, order.item) not in orders[place:]


def test_a_lost_hero_is_replaced_first():
    orders, _ = visit(after_a_battle(mercenaries(CAPTAIN, *HEROES[1:], *men(5)), 45))
    assert orders[0] == Enlist("champion")


def test_the_store_is_used_and_the_rest_is_sold():
    orders, _ = visit(after_a_battle(mercenaries(CAPTAIN, *men(2)), 0, ("helmet", "mule")))
    assert orders[:2] == [Equip(0, "helmet"), Sell("mule")]


def test_light_armour_gives_way_to_heavy():
    captain = replace(CAPTAIN, gear=("sword", "light-armour"))
    orders, _ = visit(after_a_battle(mercenaries(captain, *men(2)), 0, ("heavy-armour",)))
    assert orders[:2] == [Unequip(0, "light-armour"), Equip(0, "heavy-armour")]


def test_a_mount_is_saved_for_sought_when_it_can_be_paid_for_and_bought_when_found():
    roster = mercenaries(CAPTAIN, *HEROES, *men(5))
    assert visit(after_a_battle(roster, 35))[0] == []
    first = visit(after_a_battle(roster, 45))[0][0]
    assert isinstance(first, Seek) and first.item == "riding-horse"
    season = after_a_battle(roster, 85).put(
        Bargains(searched=tuple(range(5)), found=(Rarity("warhorse", 80),))
    )
    assert visit(season)[0][0] == Equip(0, "warhorse")


@pytest.mark.parametrize("skills", [(), ("ride-warhorse",)])
def test_the_advice_to_buy_a_mount_says_whether_he_can_ride_it(skills):
    season = after_a_battle(mercenaries(replace(CAPTAIN, skills=skills), *men(2)), 0, ("warhorse",))
    best = next(marketing.orders(season, Choose(prices.RULE, 0, "", Done())))
    assert best.answer == Equip(0, "warhorse")
    assert ("Ride still to learn" in best.reason) == (not skills)


def test_a_haggler_haggles_before_a_purchase():
    captain = replace(CAPTAIN, gear=(), skills=("haggle",))
    orders, _ = visit(after_a_battle(mercenaries(captain, *men(2)), 12))
    assert orders[0] == Haggle(0) and isinstance(orders[1], Equip)


def test_a_rider_learns_to_ride_his_own_mount_first():
    season = after_a_battle(mercenaries(replace(CAPTAIN, mount="warhorse"), *men(2)))
    open_to_him = skills.learnable(season.member(season.people[0]))
    assert asked(season, advancing.RULE, *open_to_him, who=0) == "ride-warhorse"


@pytest.mark.parametrize(
    ("gear", "stat", "skill"), [("crossbow", "bs", "quick-shot"), ("axe", "ws", "mighty-blow")]
)
def test_advances_suit_his_weapon(gear, stat, skill):
    season = after_a_battle(mercenaries(replace(CAPTAIN, gear=(gear,)), *men(2)))
    assert asked(season, advancing.RULE, "bs", "ws", who=0) == stat
    assert asked(season, advancing.RULE, "sorcery", "quick-shot", "mighty-blow", who=0) == skill


def test_the_weaker_rival_is_fought():
    rivals = [mercenaries(CAPTAIN, *HEROES, *men(10)), mercenaries(CAPTAIN, *men(2))]
    assert asked(after_a_battle(mercenaries(CAPTAIN, *men(5)), rivals=rivals), rounds.BATTLE, 1, 2) == "2"


def test_dice_are_dropped_and_rerolled_by_shards_and_finds():
    season = after_a_battle(mercenaries(CAPTAIN, *HEROES), store=("map",))
    assert asked(season, exploring.RULE, 1, 6, evidence=((1, 1, 1, 1, 1, 6),)) == "1"
    assert asked(season, exploring.RULE, 5, 6, evidence=((5, 5, 5, 5, 5, 6),)) == "6"
    assert asked(season, exploring.RULE, "keep", 1, 4, 5, 6, evidence=((1, 4, 5, 6, 6),)) == "1"
    assert asked(season, exploring.RULE, "keep", 6, evidence=((6, 6, 6, 6, 6),)) == "keep"


def test_the_toughest_goes_down_the_well_and_the_least_missed_down_the_crater():
    tough = replace(HEROES[0], career=Career(advances=("t",)))
    season, finds = after_a_battle(mercenaries(CAPTAIN, tough, HEROES[2])), tables.finds()
    assert asked(season, exploring.RULE, 0, 1, 2, evidence=(finds["well"],)) == "1"
    assert asked(season, exploring.RULE, 0, 1, 2, evidence=(finds["crater"].either[1],)) == "2"
    ways = [way.name for way in finds["arena"].either]
    assert asked(season, exploring.RULE, *reversed(ways)) == ways[0]


def test_the_poor_sell_all_their_wyrdstone_and_the_rich_keep_some():
    roster = mercenaries(CAPTAIN, *men(8))
    assert asked(after_a_battle(roster, 0, shards=3), paying.SELL, 0, 1, 2, 3) == "3"
    assert asked(after_a_battle(roster, 400, shards=3), paying.SELL, 0, 3, 2, 1) == "1"


def test_a_hero_is_ransomed_and_a_captive_exchanged_if_he_can_be():
    season = after_a_battle(mercenaries(CAPTAIN, *men(2)), 100)
    season = season.put(*(replace(season.leader(side), is_captive=True) for side in (0, 1)))
    assert asked(season, captives.RULE, captives.REFUSE, captives.PAY, who=0) == captives.PAY
    fates = captives.SELL, captives.RANSOM, captives.EXCHANGE
    assert asked(season, captives.RULE, *fates, who=3) == captives.EXCHANGE
    assert asked(season, captives.RULE, *fates[:2], who=3) == captives.RANSOM


@pytest.mark.parametrize(("gold", "answer"), [(15, paying.LET_GO), (100, paying.PAY)])
def test_a_mule_skinner_is_kept_while_the_treasury_can_spare_his_pay(gold, answer):
    season = after_a_battle(mercenaries(CAPTAIN, Hire("Sam", "mule-skinner", handles="mule"), *men(2)), gold)
    assert asked(season, paying.UPKEEP, paying.PAY, paying.LET_GO, who=1) == answer
