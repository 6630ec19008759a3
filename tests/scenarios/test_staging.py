import pytest

from game.files.errors import BadInput
from game.rules.skirmish.effects import On
from game.rules.skirmish.roster import rating
from tests.staging import Stage, foe, horse, man


def string_of(handler, *places):
    mules = [horse(f"Mule {x}", x, animal="mule", led_by="Tam", skills=["laden"], facing=0) for x in places]
    return Stage(man("Tam", 10, skills=handler), foe("Grub", 22), *mules)


def test_a_string_is_tied_in_a_chain_whatever_its_order_in_the_file():
    table = string_of("animal-handling-mule", 6.5, 8.5)
    assert (table["Mule 8.5"].tied_to, table["Mule 6.5"].tied_to) == (table["Tam"].id, table["Mule 8.5"].id)
    assert table["Mule 6.5"].kit.has(On.LADEN)


@pytest.mark.parametrize(("handler", "last"), [("", 6.5), ("animal-handling-mule", 5)])
def test_a_string_needs_a_handler_and_has_no_gap(handler, last):
    with pytest.raises(BadInput, match="Tam: a drover is a standing warrior"):
        string_of(handler, 8.5, last)


def test_attack_animals_and_hired_swords_are_staged():
    table = Stage(
        man("Tam", 4, role="hired-sword", hired_rating=20, experience=3),
        foe("Fang", 20, gear="", species="wardog"),
    )
    assert (table["Fang"].kit.species, table["Fang"].warrior.people) == ("wardog", "wardog")
    assert rating([table["Tam"].warrior]) == 23
