"""Strings, the nerve of led animals, and Animal Handling."""

import pytest

from game.rules.skirmish.ground import touching
from game.rules.skirmish.model import Mark
from game.rules.skirmish.standing import lenders
from tests.staging import FAIL, PASS, Stage, box, foe, horse, man, mounted_on, mule

HORSES, MULES = "animal-handling-riding-horse", "animal-handling-mule"


def string(*others, **keys):
    led = (horse(name, x, led_by="Otto") for name, x in (("First", 8.5), ("Second", 6.5), ("Third", 4.5)))
    return Stage(man("Otto", 10, skills=HORSES), *led, *others, **keys)


def beasthound(x, skills="stupidity"):
    return man("Fang", x, gear="", species="cold-one-beasthound", ld=4, skills=skills)


def lent(table, name):
    return {lender.rule: lender.leadership for lender in lenders(table.state, table[name])}


def test_after_a_move_each_of_a_string_touches_the_one_ahead():
    table = string().move("Otto", 12, 4)
    for name, ahead in (("First", "Otto"), ("Second", "First"), ("Third", "Second")):
        assert table[name].tied_to == table[ahead].id
        assert table[ahead] in touching(table.state, table[name])


@pytest.mark.parametrize(("skills", "led"), [(HORSES, 2), (MULES, 1), ("", 1)])
def test_only_a_handler_of_the_species_ties_in_those_that_touch_each_other(skills, led):
    table = Stage(man("Otto", 6, skills=skills), horse("First", 10), horse("Second", 12))
    table.do("take-lead", "Otto", animal="First")
    assert len(table.state.led_by(table["Otto"])) == led


def test_a_string_is_all_of_one_species():
    otto = man("Otto", 10, skills=f"{HORSES} {MULES}")
    table = Stage(otto, horse("Nag", 8.5, led_by="Otto"), mule("Mule", 13, side=1))
    assert table.refuses("lead.string", "take-lead", "Otto", animal="Mule")


def test_those_behind_a_dropped_animal_are_loose_too():
    table = string().do("drop-lead", "Otto", animal="Second")
    assert [led.name for led in table.state.led_by(table["Otto"])] == ["First"]


def test_an_animal_is_tied_afresh_when_the_one_ahead_leaves_the_string():
    led = horse("First", 8.5, led_by="Otto"), horse("Second", 7.5, 8, led_by="Otto")
    table = Stage(man("Otto", 10, skills=HORSES), *led)
    assert table["Second"].tied_to == table["First"].id
    table.do("mount", "Otto", animal="First")
    assert table["Second"].tied_to == table["Otto"].id


def test_a_move_is_refused_if_the_string_would_find_no_room():
    walls = [box("wall", 3, 5.9, 12, 6.45), box("wall", 3, 7.55, 12, 8)]
    table = string(terrain=[*walls, box("wall", 3, 6.45, 3.45, 7.55), box("wall", 10.55, 6.45, 11, 7.55)])
    assert table.refuses("lead.one", "move", "Otto", to=[7, 7])


def test_a_led_animal_takes_no_test_of_its_own():
    assert string(phase="recovery").until("shooting").rolls() == []


def test_a_led_animal_must_use_its_drovers_leadership():
    handler = man("Sarn", 10, 9, ld=9, skills="animal-handling-cold-one")
    led = horse("Fang", 8.5, animal="cold-one", led_by="Vael")
    table = Stage(man("Vael", 10, ld=2), led, handler, phase="recovery").roll(1, 2)
    assert table.refuses("beast.cold-one", "move", "Vael", to=[13, 7])


@pytest.mark.parametrize(
    ("handler", "lends"),
    [
        (man("Otto", 4.6, skills=HORSES), True),
        (man("Otto", 4.4, skills=HORSES), False),
        (man("Otto", 8, skills=MULES), False),
        (man("Otto", 8, skills=HORSES, state="stunned"), False),
        (man("Otto", 8, skills=HORSES, marks="fleeing"), False),
        (foe("Otto", 8, skills=HORSES), False),
        (man("Otto", 8, role="leader"), False),
    ],
)
def test_a_loose_mount_borrows_only_from_a_steady_handler_within_six_inches(handler, lends):
    assert lent(Stage(horse("Nag", 12), handler), "Nag") == ({"handler.leadership": 7} if lends else {})


def test_a_bolting_mount_stops_on_its_best_handlers_leadership():
    handlers = man("Otto", 8, skills=HORSES), man("Kurt", 8, 9, ld=8, skills=HORSES)
    table = Stage(horse("Nag", 12, bolting=0), *handlers, phase="recovery")
    assert table.roll(4, 4)["Nag"].bolting is None


@pytest.mark.parametrize(("whose", "dares"), [("nerve.leader", True), ("handler.leadership", False)])
def test_with_the_leader_near_too_the_player_picks(whose, dares):
    friends = man("Chief", 8, 4, role="leader", ld=9), man("Sarn", 8, 10, ld=8, skills="beastmaster")
    table = Stage(beasthound(8, skills=""), *friends, foe("Ghoul", 13, skills="fear"))
    table.charge("Fang", "Ghoul").answer(whose, 4, 5)
    assert table["Fang"].has(Mark.CHARGED) is dares


@pytest.mark.parametrize(("skills", "lends"), [("", {}), ("beastmaster", {"handler.leadership": 9})])
def test_a_stupid_animal_heeds_the_leader_only_as_its_handler(skills, lends):
    assert lent(Stage(beasthound(12), man("Chief", 9, role="leader", ld=9, skills=skills)), "Fang") == lends


def test_a_cold_ones_rider_cannot_lend_it_the_leaders_leadership():
    table = Stage(mounted_on("cold-one", "Vael", 12), man("Chief", 8, role="leader", ld=9), phase="recovery")
    assert table.roll(4, 4)["Vael"].has(Mark.STUPEFIED)


@pytest.mark.parametrize(
    "models",
    [
        (man("Otto", 10, skills=MULES), mule("First", 8.5, led_by="Otto"), mule("Last", 6.5, led_by="Otto")),
        (mounted_on("mule", "Otto", 10, skills=MULES),),
        (man("Otto", 10), mule("Mule", 8.5, led_by="Otto"), man("Kurt", 8.5, 8, skills=MULES)),
    ],
)
def test_a_handler_in_contact_spares_the_test_for_stubbornness(models):
    table = Stage(*models, phase="recovery").move("Otto", 13, 7)
    assert "handler.stubborn" in table.fired and table.rolls() == []


@pytest.mark.parametrize(("dice", "held"), [(PASS, False), (FAIL, True)])
def test_a_handler_out_of_contact_does_not(dice, held):
    models = man("Hans", 10), mule("Mule", 8.5, led_by="Hans"), man("Otto", 8.5, 8.5, skills=MULES)
    assert Stage(*models, phase="recovery").roll(*dice)["Hans"].has(Mark.HELD_BACK) is held
