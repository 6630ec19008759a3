"""The outfitting view, in the builder and on a shop of its own."""

import pytest
from msgspec.structs import replace

from game.engine.requests import Refusal
from game.rules import rulebook
from game.rules.skirmish.roster.careers import Career, Stat
from game.rules.skirmish.roster.edits import Dismiss, Enlist, Equip
from game.rules.skirmish.roster.lists import lists
from game.rules.skirmish.roster.shopping import Founding
from game.scenarios.skirmish.warbands import load_warband, shipped_by_name
from game.ui.app import Screen
from game.ui.kit import palette
from game.ui.rulebook import RulebookScreen
from game.ui.warband import stalls
from game.ui.warband.cautions import cautions_in
from game.ui.warband.frame import body_area
from game.ui.warband.looks import look_for
from game.ui.warband.offers import Offer, Quotes, Shelf, Stall
from game.ui.warband.outfitter import Outfitter
from game.ui.warband.workbench import Design
from tests.ui.reading import assert_legible, words_on
from tests.ui.warband.building import answer, find, shop, take, with_control


def hires(builder):
    return builder.bench.design.roster.hires


def test_gold_rating_and_models_follow_each_purchase(driver, builder):
    assert "of 15 1 RATING 25 GOLD gc 440" in " ".join(words_on(builder.frame).split())
    shop(driver, builder.view, "Mounts", "buy warhorse", "buy barding", "teach ride-warhorse")
    shop(driver, builder.view, "Hire", "hire champion")
    assert "of 15 2 RATING 43 GOLD gc 235" in " ".join(words_on(builder.frame).split())
    assert hires(builder)[0].belongings == ("barding", "warhorse")
    assert builder.view.selected == hires(builder)[1].id


def test_a_group_is_armed_alike_and_stops_at_five(driver, builder):
    view = builder.view
    shop(driver, view, "Hire", "hire warrior", *["join 1"] * 4)
    shop(driver, view, "Gear")
    assert view.offers["buy sword"].price == "50 gc"
    take(driver, view, "buy sword")
    assert [hire.gear for hire in hires(builder)[1:]] == [("sword",)] * 5
    driver.point(find(driver, view, "join 1"))
    assert "A group has at most 5" in words_on(view.tip)


def test_a_refusal_stays_in_place_and_opens_its_rule(driver, builder):
    view = builder.view
    shop(driver, view, "Gear", "buy club")
    place = find(driver, view, "buy sword")
    take(driver, view, "buy sword")
    assert view.wares.spots["buy sword"].collidepoint(place)
    assert "may carry 2 melee weapons" in words_on(view.tip)
    take(driver, view, "why buy dagger:warband.build")
    assert isinstance(driver.app.top, RulebookScreen)
    assert words_on(view.wares).count("may carry 2 melee weapons") == 1
    assert hires(builder)[0].gear == ("club", "sword")


def test_the_main_weapon_is_chosen_and_gear_taken_back(driver, builder):
    shop(driver, builder.view, "Gear", "buy club", "buy sword", "wield sword")
    assert hires(builder)[0].gear == ("sword", "club")
    take(driver, builder.view, "remove sword")
    assert hires(builder)[0].gear == ("club",)


def test_cavalry_skills_wait_for_ride(driver, builder):
    view = builder.view
    shop(driver, view, "Skills")
    assert view.offers["teach evade"].rule == "mount.ride-skill"
    shop(driver, view, "Skills", "teach ride-mule", "teach evade", "forget evade")
    assert hires(builder)[0].skills == ("ride-mule",)


def test_wardogs_and_hired_swords(driver, builder):
    view = builder.view
    shop(driver, view, "Hire", "hire wardog", "hire wardog", "hire freelancer", "hire mule-skinner")
    driver.click_spot(driver.app.top.widget, "warhorse")
    assert [(hire.type, hire.master, hire.handles) for hire in hires(builder)[1:]] == [
        ("wardog", 0, ""),
        ("wardog", 0, ""),
        ("freelancer", None, ""),
        ("mule-skinner", None, "warhorse"),
    ]
    shop(driver, view, "Gear")
    assert "finds his own gear" in view.offers["buy dagger"].refusal


def test_warriors_groups_and_mounts_are_named(driver, builder):
    view = builder.view
    shop(driver, view, "Mounts", "buy mule", "rename mount")
    answer(driver, "Patience")
    driver.press("f2")
    answer(driver, "{who} the Bold")
    shop(driver, view, "Hire", "hire warrior", "rename group")
    answer(driver, "{who} the Bold")
    assert "The name {who} the Bold is taken." in words_on(driver.app.top.widget)
    answer(driver, "est")
    captain, warrior = hires(builder)
    assert (captain.name, captain.mount_name) == ("{who} the Bold", "Patience")
    assert warrior.group == "{who} the Boldest"


def test_keys_select_turn_tabs_dismiss_and_undo(driver, builder):
    view = builder.view
    shop(driver, view, "Hire", "hire champion", "hire youngblood")
    driver.press("up")
    driver.press("tab")
    assert (view.selected, view.tab) == (1, "Gear")
    driver.press("delete")
    assert ([hire.id for hire in hires(builder)], view.selected) == ([0, 2], 0)
    with_control(driver, "z")
    assert ([hire.id for hire in hires(builder)], view.selected) == ([0, 1, 2], 1)
    driver.click_spot(builder.frame, "redo")
    assert len(hires(builder)) == 2


def come_to(driver, view, key):
    for _ in view.offers:
        driver.press("right")
        if view.focus == key:
            return
    raise AssertionError(f"the focus never comes to {key}")


def test_a_warband_is_hired_and_armed_by_keys_alone(driver, builder):
    view = builder.view
    driver.press("space")
    assert len(hires(builder)) == 1  # nothing is taken that was not first chosen
    for key in ("hire marksman", "reinforce"):
        come_to(driver, view, key)
        driver.press("space")
    driver.press("tab")
    assert view.focus is None
    for expected in ("rename group", "buy helmet"):
        driver.press("left")
        assert view.focus == expected
    assert "buy helmet" in view.wares.spots and view.wares.scroll.offset
    assert view.warrior.values.trying_on
    for _ in range(2):
        driver.press("space")
    assert [(hire.group, hire.gear) for hire in hires(builder)[1:]] == [("Marksmen", ("helmet",))] * 2
    come_to(driver, view, "remove helmet")
    button = view.warrior.spots["remove helmet"]
    assert driver.app.surface.get_at((button.left + 3, button.centery)).r > 200  # brass
    driver.press("space")
    assert (hires(builder)[1].gear, view.focus) == ((), None)
    assert not driver.app.overlays


def test_the_focus_shows_and_a_question_is_answered_by_keys(driver, builder):
    view = builder.view
    come_to(driver, view, "hire mule-skinner")
    button = view.wares.spots["hire mule-skinner"]
    assert driver.app.surface.get_at((button.left + 4, button.centery)).r > 200  # brass
    for key in ("space", "right", "right", "return"):
        driver.press(key)
    assert hires(builder)[-1].handles == "warhorse"


def test_what_is_had_already_is_ticked_and_not_refused(driver, builder):
    assert builder.view.offers["hire captain"].price == "Hired"
    shop(driver, builder.view, "Gear", "buy shield")
    assert "Has it" in words_on(builder.view.wares) and "not 2" not in words_on(builder.view.wares)


def test_a_marksman_without_a_missile_weapon_is_pointed_out_until_he_has_one(driver, builder):
    view = builder.view
    shop(driver, view, "Gear", "buy sword")
    shop(driver, view, "Hire", "hire marksman", "join 1")
    shop(driver, view, "Gear", "buy club")
    assert "No missile weapon" in words_on(view.warrior) and "!" in words_on(view.roster)
    assert "Legal, and ready to fight ! Marksmen have no missile weapon." in words_on(builder.frame)
    assert_legible(builder.frame)
    shop(driver, view, "Hire", "select 0")
    driver.click_spot(builder.frame, "caution")
    assert (view.selected, view.tab) == (1, "Gear")
    take(driver, view, "buy bow")
    assert "!" not in words_on(builder.frame, view.roster)


def test_the_other_cautions():
    shop = Founding(Design.new("mercenaries", 900).roster)
    for edit in (Equip(0, "mule"), Enlist("swordsman"), Equip(1, "axe"), Enlist("wardog", master=0)):
        shop = Founding(shop.deal(edit).roster)
    assert list(cautions_in(shop.roster)) == [
        "Aldric has no Ride skill.",
        "Swordsmen have no sword.",
        "Aldric has no weapon but a dagger.",
    ]


def test_gear_is_tried_on_under_the_mouse(driver, builder):
    shop(driver, builder.view, "Mounts")
    driver.point(find(driver, builder.view, "buy warhorse"))
    assert builder.view.warrior.values.trying_on.mount == "warhorse"
    assert not hires(builder)[0].mount


@pytest.mark.parametrize("warband_list", lists())
def test_every_offer_is_priced_or_refused_by_a_rule_of_the_book(warband_list):
    roster = next(each.roster for each in shipped_by_name().values() if each.roster.list == warband_list)
    quotes = Quotes(Founding(replace(roster, gold=900)), print)
    for hire in (roster.hires[0], roster.hires[-1]):
        for name in stalls.NAMES:
            for shelf in stalls.Stalls(quotes, hire, look_for, print).named(name).shelves:
                for offer in shelf.offers:
                    assert offer.entry in rulebook.rules(), offer
                    assert offer.about or offer.profile, offer
                    assert offer.rule in rulebook.rules() if offer.refusal else offer.price, offer


class Bazaar:
    """A shop in which mounts are rare. It counts its deals."""

    def __init__(self, roster):
        self.roster, self.gold, self.asked = roster, 100, []

    def deal(self, edit):
        self.asked.append(edit)
        if isinstance(edit, Equip) and edit.item == "mule":
            raise Refusal("after.rarity", "It is rare.")
        return Founding(replace(self.roster, gold=5000)).deal(edit)


def stall_at(driver, bazaar, edits, **more):
    screen, view = Screen(), Outfitter(driver.app, body_area, edits.append, print, **more)
    screen.handle, screen.draw = view.handle, view.draw
    view.show(bazaar)
    driver.app.show(screen)
    driver.frame()
    return view


def test_another_shop_adds_its_own_things_and_is_asked_once(driver):
    def amend(offer):
        is_rare = offer.rule == "after.rarity"
        return offer._replace(verb="Seek", deed=lambda: done.append(offer.item)) if is_rare else offer

    done, bazaar = [], Bazaar(load_warband("mercenaries").roster)
    store = Stall("Store", (Shelf("For sale", (Offer("sell", "Axe", deed=lambda: done.append("sold")),)),))
    view = stall_at(driver, bazaar, done, amend=amend, more_stalls=lambda: [store])
    shop(driver, view, "Mounts", "buy mule")
    shop(driver, view, "Store", "sell")
    shop(driver, view, "Hire", "hire youngblood", "dismiss")
    assert done == ["mule", "sold", Enlist("youngblood")]
    driver.click_spot(driver.app.top.widget, "yes")
    assert done[-1] == Dismiss(0)
    assert len(bazaar.asked) == len(set(bazaar.asked))


def test_advances_and_injuries_are_marked(driver):
    roster = load_warband("mercenaries").roster
    career = Career(9, (Stat.WS, Stat.WS), ("chest-wound",))
    roster = replace(
        roster.put(replace(roster.hires[0], career=career, gear=(), mount="", skills=())), seasoned=True
    )
    words = words_on(stall_at(driver, Bazaar(roster), []).warrior)
    assert "4 6 +2 4 3 2 −1 1" in words
    assert "Chest wound" in words
    assert "29 next advance at 32" in words


@pytest.mark.parametrize(
    ("injury", "ink"), [("hardened", palette.GOOD), ("scars", palette.GOOD), ("frenzy", palette.BAD)]
)
def test_only_what_hurts_is_shown_as_a_wound(driver, injury, ink):
    roster = load_warband("mercenaries").roster
    roster = replace(roster.put(replace(roster.hires[0], career=Career(injuries=(injury,)))), seasoned=True)
    view = stall_at(driver, Bazaar(roster), [])
    title, (mark,) = view.warrior.values.dossier.sections[-1]
    is_a_wound = ink == palette.BAD
    assert (mark.ink, title == "Injuries") == (ink, is_a_wound)
    assert view.roster.values.parade.heroes[0].is_hurt == is_a_wound


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080)])
def test_long_names_are_legible(driver, builder, size):
    driver.app.resize(size)
    view = builder.view
    shop(driver, view, "Hire", "hire swordsman", "join 1", "rename group")
    answer(driver, "W" * 40)
    driver.press("f2")
    answer(driver, "M" * 40)
    driver.click_spot(builder.frame, "name")
    answer(driver, "W" * 60)
    for _ in stalls.NAMES:
        driver.press("tab")
        assert_legible(view.wares)
    for widget in (builder.frame, view.roster, view.warrior):
        assert_legible(widget)
