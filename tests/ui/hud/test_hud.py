import time
from fractions import Fraction

import pygame
import pytest
from msgspec.structs import replace

from game.engine.odds import Odds
from game.rules import rulebook
from game.rules.skirmish.fighter import Fate
from game.rules.skirmish.forecasts import charging, melee_odds
from game.rules.skirmish.model import ON_FOOT, Mark
from game.rules.skirmish.state import Phase
from game.scenarios.scenario import load_scenario
from game.scenarios.skirmish.staging import named
from game.scenarios.skirmish.warbands import shipped_warbands
from game.ui import hud
from game.ui.app import App
from game.ui.hud.odds_tip import percent
from game.ui.skirmish.facts import facts_of
from game.ui.skirmish.needs import odds_bar
from game.ui.skirmish.stagecraft import STAGECRAFT
from game.ui.skirmish.subjects import SUBJECTS
from tests.ui.driver import moved, pressed
from tests.ui.reading import WINDOWS, assert_legible, words_on

STANDING = hud.Standing(
    "Round 12",
    0,
    "The Very Long Company of Sellswords",
    Phase.MELEE,
    STAGECRAFT.phases,
    "Finders Keepers",
    "word " * 30,
)
ACTIONS = tuple(hud.Action(f"act {number}", "dismount", "Dismount", "D") for number in range(9))
PROMPT = hud.Prompt("Who steps in? " * 6, tuple((str(n), f"Warrior {n}") for n in range(12)), always=False)


@pytest.fixture(autouse=True)
def app():
    return App((1600, 900))


@pytest.fixture(scope="module")
def state():
    return load_scenario("finders-keepers").setup().opening()


def click(widget, key):
    return widget.handle(pressed(widget.spots[key].center, pygame.BUTTON_LEFT))


def both_ways(state):
    aldric, gorrak = charging(named(state, "Aldric")), named(state, "Gorrak")
    return melee_odds(state, aldric, gorrak), melee_odds(state, gorrak, aldric)


def charge(state, **placing):
    bars = tuple(map(odds_bar, ("Aldric strikes", "Gorrak strikes"), both_ways(state)))
    return hud.OddsTip(hud.Forecast("Charge Gorrak", (500, 400), bars, side=1, **placing))


def test_the_card_is_drawn_before_its_portrait_is_ready(app, state):
    card = hud.ModelCard(facts_of(state, named(state, "Aldric")))
    card.draw(app.surface)
    without = pygame.image.tobytes(app.surface.subsurface(card.rect.inflate(-20, -20)), "RGB")
    for _ in range(3000):
        if card.easel.is_busy:
            time.sleep(0.01)
            card.draw(app.surface)
    assert pygame.image.tobytes(app.surface.subsurface(card.rect.inflate(-20, -20)), "RGB") != without


def test_a_folded_card_holds_both_the_riders_profile_and_his_mounts(state):
    card = hud.ModelCard(facts_of(state, named(state, "Aldric")))
    unfolded = card.rect
    card.make_way_for([unfolded])
    assert card.rect.height < unfolded.height and len(card.values.profiles) == 2
    assert_legible(card)


@pytest.mark.parametrize("size", WINDOWS)
def test_the_fullest_widgets_are_legible_and_keep_apart(app, state, size):
    app.resize(size)
    card = hud.ModelCard(facts_of(state, named(state, "Aldric"))._replace(hint="A hint. " * 9))
    fixed = [hud.TopBar(STANDING), card, hud.ToolStrip(ACTIONS[:5])]
    for docked in (hud.ActionBar(ACTIONS), hud.ActionBar(ACTIONS * 2), hud.PromptBar(PROMPT)):
        assert_legible(docked)
        assert hud.table_rect().contains(docked.rect)
        assert docked.rect.collidelist([widget.rect for widget in fixed]) == -1
    for widget in (*fixed, charge(state)):
        assert_legible(widget)


def test_the_top_bar_ends_the_phase_only_when_it_may():
    bar = hud.TopBar(STANDING)
    assert (click(bar, bar.END), click(bar, bar.MENU)) == (bar.END, bar.MENU)
    where = bar.spots[bar.END].center
    bar.values = STANDING._replace(can_press=False)
    assert bar.handle(pressed(where, pygame.BUTTON_LEFT)) is None


def test_a_dimmed_action_says_why_under_the_mouse():
    bar = hud.ActionBar((hud.Action("run", "run", "Run", refusal="An enemy is too near."),))
    assert "too near" not in words_on(bar)
    bar.handle(moved(bar.spots["run"].center))
    assert "An enemy is too near." in words_on(bar)


def test_a_prompt_reports_answers_and_its_tick_box():
    bar = hud.PromptBar(PROMPT)
    assert (click(bar, "11"), click(bar, bar.ALWAYS)) == ("11", bar.ALWAYS)
    bar.values = PROMPT._replace(always=None)
    assert bar.ALWAYS not in bar.spots


def test_a_toast_names_its_rule_and_then_goes():
    toast = hud.Toast()
    toast.say("He cannot ride in.", "mount.indoors")
    toast.update(1)
    assert words_on(toast) == f"{rulebook.title('mount.indoors').upper()} He cannot ride in."
    toast.update(10)
    assert not toast.rect


def test_a_card_has_both_profiles_and_the_save_that_the_rules_give(state):
    facts = facts_of(state, named(state, "Aldric"))
    assert facts.save == "Save 3+"
    assert [(row.name, row.now[0]) for row in facts.profiles] == [("Rider", 4), ("Warhorse", 8)]
    assert dict(facts.lines)["In hand"] == "Lance and shield"


def test_a_card_shows_burdens_and_states(state):
    aldric = replace(named(state, "Aldric"), mount=None).standing_on(ON_FOOT)
    facts = facts_of(state, aldric.in_state(Fate.STUNNED).marked(Mark.HIDDEN))
    assert (facts.profiles[0].printed[0], facts.profiles[0].now[0]) == (4, 3)
    assert (facts.save, facts.look.posture) == ("Save 4+", "stunned")
    assert dict(facts.lines)["State"] == "Stunned, hidden"


def test_a_rider_without_the_skill_is_pointed_out(state):
    mounts = {name: dict(facts_of(state, named(state, name)).lines)["Mount"] for name in ("Jost", "Aldric")}
    assert "no Ride" in mounts["Jost"] and "no Ride" not in mounts["Aldric"]


def test_the_odds_name_every_modifier_of_every_roll_that_can_fail(state):
    tip = charge(state)
    shown = words_on(tip)
    for odds in both_ways(state):
        assert all(percent(chance) in shown for chance in odds.outcomes.values())
        rolls = [roll for roll in odds.rolls if roll.who is not None and roll.reading.needs(0)]
        assert all(modifier.label in shown for roll in rolls for modifier in roll.modifiers)
    assert "Hit, lance  4+ Wound  3+ Save  5+" in shown
    assert "Estimated" not in shown


def test_sampled_odds_say_so():
    bar = odds_bar("", Odds({Fate.OUT: Fraction(1)}, (), samples=10_000))
    assert "Estimated from 10,000 trials" in words_on(hud.OddsTip(hud.Forecast("Shot", (0, 0), (bar,))))


def test_the_odds_stand_clear_of_the_path(state):
    from_east, from_west = ((600, 400), (700, 400)), ((300, 400), (400, 400))
    assert charge(state, avoid=from_east).rect.right < 500 < charge(state, avoid=from_west).rect.left


def test_a_long_shot_is_not_shown_as_no_chance():
    chances = (Fraction(1, 1000), Fraction(1, 6), Fraction(999, 1000), Fraction(1))
    assert [percent(chance) for chance in chances] == ["<1%", "17%", ">99%", "100%"]


def test_every_subject_is_a_rule():
    assert {subject.rule for subject in SUBJECTS} <= set(rulebook.rules())


@pytest.mark.parametrize("warband", shipped_warbands())
def test_every_shipped_model_has_a_card(warband):
    state = load_scenario("finders-keepers").setup([warband, warband]).opening()
    assert [facts_of(state, model).name for model in state.models] == [model.name for model in state.models]
