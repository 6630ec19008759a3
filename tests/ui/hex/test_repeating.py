import msgspec
from msgspec.structs import replace

from game.engine.journal import Chosen
from game.rules.hex.orders import Attack, Blow, Declaration
from game.scenarios.match import PERSON
from game.ui.hex.marks import Bead
from game.ui.hex.precedents import NO_PRECEDENT
from tests.ui.hex.driving import open_scenario
from tests.ui.hex.positions import DECLARING, footman, knight
from tests.ui.reading import assert_legible, words_on

TWO_ON_ONE = (
    DECLARING
    + footman("Al", "[3, 6]", 0)
    + footman("Ben", "[5, 6]", 0).replace("facing = 0", "facing = 180")
    + footman("Foe", "[4, 6]")
)


def paths(game):
    return [game.hand.plot_of(man).path for man in game.hand.men]


def test_one_plot_is_repeated_down_the_line_and_undone_one_by_one(undrawn):
    game = open_scenario("ride-them-down", ("recruit", PERSON))
    game.keys(".")
    assert game.screen.toast.values.words == NO_PRECEDENT
    game.keys("w", "d", "w")
    game.click_spot(game.screen.short_cuts, "next-model")
    game.point(game.screen.short_cuts.spots["repeat"].center)
    assert game.selected == "Hob" and "Repeat: as Black Rolf" in words_on(game.screen.short_cuts)
    assert any(isinstance(mark, Bead) for mark in game.scene.marks) and game.order is None
    assert not game.screen.short_cuts.rect.colliderect(game.sheet.rect)
    game.keys(".", ".", ".")
    assert paths(game) == ["FRF"] * 4 + [""]
    game.keys("z")
    assert paths(game) == ["FRF"] * 3 + [""] * 2 and game.selected == "Osric"
    game.point((0, 0))
    assert_legible(game.screen.short_cuts)


def test_each_side_repeats_its_own_last_plot_and_never_the_others_even_from_a_record(play):
    game = play(knight() + footman())
    game.keys("w", "w", "d")
    game.commit()
    game.keys(".")
    assert game.order is None
    game.keys("a")
    game.commit()
    for action in game.battle.session.game.actions:  # as a record gives them
        action.entries[:] = [
            replace(each, answer=msgspec.json.decode(msgspec.json.encode(each.answer)))
            if isinstance(each, Chosen)
            else each
            for each in action.entries
        ]
    game.battle.hand_over(game.hand.choose)
    game.keys(".")
    assert paths(game) == ["FFR"]
    game.commit()
    game.keys(".")
    assert paths(game) == ["L"]


def test_blows_are_repeated_and_the_next_man_starts_with_nothing_picked(play):
    game = play(TWO_ON_ONE.replace('"spear", ', ""))
    first, second = game.hand.men
    game.keys("1", "tab")
    assert game.hand.selected is second and game.hand.picked is None
    game.keys("tab", "1")
    game.click_on("Foe")
    game.hand.select(second)
    game.keys(".")
    assert game.order == Declaration(second.id, (Blow(game.model("Foe").id, Attack.SHORT),))
    assert game.hand.orders[first.id].blows == game.order.blows


def test_a_man_near_the_edge_repeats_as_many_of_the_steps_as_he_can(play):
    game = play(footman("Al", "[3, 6]", 0) + footman("Ben", "[19, 8]", 0) + footman("Foe", "[9, 2]"))
    game.keys("w", "w", "w", "tab", ".")
    assert paths(game) == ["FFF", "FF"]


def test_a_man_with_no_last_order_takes_that_which_a_friend_has_just_repeated(play):
    game = play(footman("Al", "[3, 6]", 0) + footman("Ben", "[3, 8]", 0) + footman("Foe", "[9, 2]"))
    game.keys("w")
    game.commit()
    game.commit()
    game.keys(".", ".")
    assert paths(game) == ["F", "F"]
