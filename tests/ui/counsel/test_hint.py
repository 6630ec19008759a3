import inspect
import re
import time
from concurrent.futures import Future

import pytest
from msgspec.structs import replace

from game.ai import player_for
from game.ai.skirmish import marching, veteran
from game.rules.battle.orders import Charge
from game.rules.battle.pieces import Mark
from game.scenarios.match import PERSON
from game.scenarios.scenario import load_scenario
from game.ui.play.counsel.hint import NOTHING_TO_DECIDE
from game.ui.play.singling import piece_ordered
from game.ui.skirmish.phrasebook import PHRASEBOOK
from game.ui.skirmish.upshots import PLAIN_REASONS
from game.ui.table.marks import Line, Patch
from tests.ui.battle.forces import knights, orcs, spearmen, unit
from tests.ui.counsel.positions import ONE_OF_EACH_RULESET, regiments, story_of
from tests.ui.driver import open_battle, staged
from tests.ui.play.positions import model, orc, position, rider
from tests.ui.reading import assert_legible, words_on

CHARGE = position(
    "charges",
    rider("Ann", (4, 4), 'gear = ["lance"]'),
    model("Far", (2, 12)),
    orc("Foe", (12, 4)),
    orc("Durg", (23, 13)),
)


def select(player, piece):
    player.until(lambda: player.battle.selected_id == piece or player.press("tab"))


@pytest.mark.parametrize("name", ONE_OF_EACH_RULESET)
def test_a_hint_is_the_veterans_order_and_changes_nothing_until_it_is_taken(under_way, name):
    player = under_way(name)
    screen, game = player.screen, player.battle.session.game
    before, place = story_of(game), game.end
    wanted = player_for("veteran", 0, 3, screen.match.ruleset).answer(game.state, game.pending)
    select(player, piece_ordered(wanted))
    player.click_spot(screen.tool_strip, "hint")
    (row,) = screen.hint.rows
    assert row.reason and row.words in words_on(screen.hint.panel)
    assert_legible(screen.hint.panel)
    assert player.scene.ghosts and any(isinstance(mark, Line) for mark in player.scene.marks)
    player.press("escape")
    assert not screen.hint.panel.rect and story_of(game) == before
    player.press("f8")
    player.press("return")
    assert game.actions[place.action].entries[place.entry].answer == wanted and not screen.hint.panel.rect


def test_a_prompt_has_a_hint_too_and_it_goes_when_the_player_answers_for_himself(show):
    match, game = regiments(knights(), spearmen((4, 4)), orcs((22, 14), gear=["bow"]))
    game.answer(Charge(0, 2))
    player = show(replace(match, sandbox=True), game)
    hint = player.screen.hint
    player.press("f8")
    assert [row.words for row in hint.rows] == ["Stand and shoot, at −1"]
    assert "Hit 5+" in hint.rows[0].reason
    assert not hint.panel.rect.colliderect(player.screen.prompt_bar.rect)
    player.press("1")
    assert player.last_order == "hold" and hint.case is None


def test_the_window_is_live_while_it_thinks_and_nothing_can_be_taken_yet(show, monkeypatch):
    player = show(*regiments(knights(), orcs((22, 14))))
    screen, end = player.screen, player.battle.session.game.end
    monkeypatch.setattr(player.battle.session.minds, "weigh", lambda query: Future())
    player.press("f8")
    player.click_spot(screen.hint.panel, "take-hint")
    player.press("g")
    assert "Thinking" in words_on(screen.hint.panel)
    assert not screen.view.grid and player.battle.session.game.end == end


def test_two_people_get_a_process_for_it_when_they_ask(show):
    player = show(*regiments(knights(), orcs((22, 14))), in_process=False)
    hint = player.screen.hint
    player.press("f8")
    assert hint.thought is None
    player.until(lambda: hint.thought or time.sleep(0.02))
    player.click_spot(hint.panel, "take-hint")
    assert hint.case is None and player.last_order is not None


def test_there_is_none_behind_the_curtain(under_way):
    player = under_way("the-lists", (PERSON, PERSON))
    player.press("f8")
    assert player.screen.hint.case is None and NOTHING_TO_DECIDE in words_on(player.screen.toast)
    player.until(lambda: not player.battle.guarded)
    player.press("space")
    player.press("f8")
    player.press("return")
    assert player.battle.curtain.values.side == 1 and not player.screen.hint.panel.rect


def test_a_hint_takes_no_account_of_the_enemys_assassin(show):
    def hinted(*more):
        player = show(*regiments(knights(), orcs((22, 14), count=13 - len(more)), *more))
        player.press("f8")
        return player.state, player.screen.hint.thought

    state, with_him = hinted(unit("Assassin", "assassin", side=1, joins="Orcs"))
    assert state.pieces[-1].has(Mark.HIDDEN) and with_him.count > 1
    assert with_him == hinted()[1]


def test_a_piece_of_terrain_is_hinted_at_where_it_would_stand(show):
    scenario, options = load_scenario("mule-train"), {"terrain": "take-turns"}
    player = show(scenario.match(options, (PERSON, PERSON), 1), scenario.setup(options=options).game(1))
    player.press("f8")
    (row,) = player.screen.hint.rows
    assert player.battle.landscaper.piece.label in row.words
    assert any(isinstance(mark, Patch) for mark in player.scene.marks)
    player.press("return")
    assert player.last_order == row.answer


@pytest.mark.parametrize(("opponent", "adviser"), [("champion", "champion"), ("recruit", "veteran")])
def test_a_hint_is_the_champions_only_against_a_champion_and_says_whose_it_is(show, opponent, adviser):
    match, game = regiments(knights(), orcs((22, 14), count=5), players=(PERSON, opponent))
    wanted = player_for(adviser, 0, match.seed, "battle").answer(game.state, game.advance())
    player = show(match, game)
    player.press("f8")
    words = words_on(player.screen.hint.panel)
    assert player.screen.hint.thought.chosen.answer == wanted and f"What the {adviser} would do" in words
    assert ("The plan is to" in words) == (adviser == "champion")


def test_a_hint_is_about_the_selected_model_and_follows_the_selection(under_way):
    player = under_way("finders-keepers")
    hint, game, seen = player.screen.hint, player.battle.session.game, {}
    player.press("f8")
    for _ in range(5):
        (row,) = hint.rows
        game.pending.plan(row.answer)
        assert "holds" not in row.words  # which one who is hemmed in by his friends would be told
        if row.words.startswith(player.selected):
            seen[player.selected] = row
        else:
            assert f"It would not begin with {player.selected}." in words_on(hint.panel)
        player.press("tab")
    assert len(seen) >= 2
    (row,) = hint.rows
    player.press("return")
    assert player.last_order == row.answer


def test_a_charge_is_hinted_with_its_odds_and_a_model_with_no_order_is_said_to_have_none():
    player = open_battle(state=staged(CHARGE))
    player.settle()
    hint = player.screen.hint
    player.click_on("Ann")
    player.press("f8")
    (row,) = hint.rows
    assert row.words == "Ann charges Foe" and re.search(r"Ann harms Foe \d+% of the time", row.reason)
    player.battle.commander.select(player.model("Far"))
    player.frame()
    assert "It would not begin with Far." in words_on(hint.panel) and hint.rows[0].answer == row.answer
    assert_legible(hint.panel)


def test_each_stock_reason_that_is_put_plainly_is_still_the_ais():
    source = inspect.getsource(marching) + inspect.getsource(veteran)
    assert [reason for reason in PLAIN_REASONS if f'"{reason}"' not in source] == []
    assert PHRASEBOOK.plainly("Stays, unless a move gains more").startswith("It finds no place")


def test_a_regiment_that_the_ai_would_come_to_later_can_be_asked_about(under_way):
    player = under_way("griffon-and-wyvern")
    usual = player_for("veteran", 0, 3, "battle").answer(player.state, player.battle.session.question)
    player.until(lambda: player.press("tab") or player.selected == "Griffon")
    player.press("f8")
    assert player.screen.hint.rows[0].answer.unit == player.battle.selected_id != usual.unit
