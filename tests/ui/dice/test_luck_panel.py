from unittest.mock import patch

import pygame
import pytest

from game.engine.dice import D3, D6, PERCENTILE, SCATTER, Dice, SeededDice
from game.engine.game import Action
from game.engine.journal import Rolled
from game.engine.readings import AtLeast, Total
from game.engine.requests import Roll
from game.scenarios.match import PERSON
from game.scenarios.scenario import load_scenario
from game.ui.app import App
from game.ui.dice import LuckPanel
from tests.ui.driver import Driver
from tests.ui.reading import assert_legible, words_on

SEED = 2**63


@pytest.fixture(scope="module")
def opening():
    scenario = load_scenario("finders-keepers")
    return scenario.match({}, (PERSON, PERSON), SEED), scenario.setup().opening()


def rolled(state, side, faces, dice=D6, by_hand=False):
    who = None if side is None else next(model.id for model in state.models if model.side == side)
    reading = AtLeast(4) if dice == D6 else Total()
    return Rolled(Roll("shoot.hit", who, "to hit", dice, reading), faces, by_hand)


def showing(opening, entries):
    match, state = opening
    driver = Driver(App((1280, 720)))
    driver.app.open(LuckPanel(driver.app, match, [Action(state, entries)]))
    return driver, driver.app.top.widget


def test_before_any_roll_it_gives_the_seed_to_copy(opening):
    driver, sheet = showing(opening, [])
    assert all(words in words_on(sheet) for words in (str(SEED), "the AI cannot see", "nothing to judge"))
    assert "real-dice" not in sheet.spots
    with patch.object(pygame.scrap, "put_text") as put:
        driver.click_spot(sheet, "copy")
    put.assert_called_once_with(str(SEED))
    assert_legible(sheet)


@pytest.mark.parametrize(
    ("passes", "verdict"),
    [(6, "Neither side"), (14, "Neither side"), (15, "kind to Aldric"), (5, "cruel to Aldric")],
)
def test_the_verdict_follows_the_range(opening, passes, verdict):
    state = opening[1]
    entries = [rolled(state, 0, (6 if number < passes else 1,)) for number in range(20)]
    entries += [rolled(state, 0, (6,), by_hand=True), rolled(state, None, (6,))]
    shown = words_on(showing(opening, entries)[1])
    assert verdict in shown and f"Passed {passes} of 20" in shown and "6 to 14" in shown
    assert "1 die typed or corrected by hand; 1 roll made for neither side" in shown


def test_every_kind_of_die_has_a_legible_chart(opening):
    kinds, dice = (D6, D3, Dice(1, 10), Dice(1, 20), SCATTER, PERCENTILE), SeededDice(1)
    entries = [rolled(opening[1], turn % 2, dice.throw(kind), kind) for kind in kinds for turn in range(300)]
    driver, sheet = showing(opening, entries)
    for _ in kinds:
        assert_legible(sheet)
        driver.press("tab")
    driver.click_spot(sheet, "kind:5")
    assert "00–09" in words_on(sheet) and "90–99" in words_on(sheet)
