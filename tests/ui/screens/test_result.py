import pytest
from msgspec.structs import replace

from game.engine.dice import SeededDice
from game.engine.game import Game, Outcome
from game.rules.skirmish.model import Mark, Where
from game.rules.skirmish.ruleset import SKIRMISH
from game.rules.skirmish.state import Award
from game.scenarios.match import PERSON
from game.scenarios.scenario import load_scenario
from game.scenarios.skirmish.staging import named
from game.ui.app import App
from game.ui.play.session import Session
from game.ui.screens.herald import headline, spoils
from game.ui.screens.result import ResultScreen
from game.ui.skirmish.herald import HERALD
from tests.ui.reading import assert_legible, words_on

AWARDS = (
    Award(0, "Aldric", "experience", 1, "survived"),
    Award(0, "Aldric", "experience", 2, "carried 2"),
    Award(0, "Swordsmen", "experience", 1, "survived"),
    Award(0, "Jost", "crushed", 1, "rolls twice for serious injury"),
    Award(0, "Biscuit", "struck-off", 1, "is struck from the roster"),
    Award(0, "Aldric's Sellswords", "shard", 2, "brought back"),
)


@pytest.fixture(scope="module")
def ended():
    state = load_scenario("finders-keepers").setup().opening()
    fallen = {"Jost": [Mark.CRUSHED], "Biscuit": [Mark.CRASHED], "Lutz": []}
    state = state.put(
        *(named(state, name).marked(*marks).taken_off(Where.OUT) for name, marks in fallen.items())
    )
    return replace(state, turn=13, outcome=Outcome(0, "objective"), awards=AWARDS)


@pytest.mark.parametrize(
    ("outcome", "verdict", "why"),
    [
        (
            Outcome(0, "objective"),
            "Victory to Aldric's Sellswords",
            "Sellswords achieved the objective in round 7",
        ),
        (Outcome(1, "rout"), "Victory to Gorrak's Tuskers", "Sellswords broke"),
        (Outcome(None, "nobody-left"), "A draw", "Both sides had nobody left"),
        (Outcome(None, "round-limit", unfinished=True), "Unfinished", "by the end of round 7"),
    ],
)
def test_the_headline_says_who_won_and_why(ended, outcome, verdict, why):
    said = headline(HERALD, replace(ended, outcome=outcome))
    assert said[0] == verdict and why in said[1]


def test_each_has_his_fate_and_his_experience(ended):
    told = {one.name: (one.fate, one.tally, one.reasons) for one in HERALD.fortunes(ended, 0)}
    assert told["Aldric"] == ("Came through", "+3", "Survived (+1), carried 2 (+2)")
    assert told["Swordsmen"] == ("1 of 2 out of action", "+1", "Survived (+1)")
    assert told["Jost"] == ("Crushed by his mount", "", "Rolls twice for serious injury")
    assert told["Biscuit"] == ("Crashed", "", "Struck from the roster")
    assert [spoils(HERALD.gains(ended, side)) for side in (0, 1)] == ["2 shards", ""]


def test_the_smallest_window_shows_everybody(ended):
    App((1280, 720))
    scenario = load_scenario("finders-keepers")
    game = Game(SKIRMISH, replace(ended, agenda=()), SeededDice(5))
    session = Session(game, scenario.match({}, (PERSON, PERSON), 5))
    rolls = ResultScreen(session, again=print, title=print).widget
    assert_legible(rolls)
    shown = words_on(rolls)
    assert "2 shards" in shown
    assert all(model.name in shown for model in ended.models)


def test_the_page_of_rolls_shows_who_came_through(ended):
    App((1280, 720))
    game = Game(SKIRMISH, replace(ended, agenda=()), SeededDice(5))
    session = Session(game, load_scenario("finders-keepers").match({}, (PERSON, PERSON), 5))
    screen = ResultScreen(session, again=print, title=print)
    screen.widget.values = screen.shown._replace(on_takings=True)
    assert_legible(screen.widget)
    shown = " ".join(words_on(screen.widget).split())
    assert "Nothing more is to be rolled." in shown
    assert all(f"{one.name} {one.fate}" in shown for side in (0, 1) for one in HERALD.fortunes(ended, side))
