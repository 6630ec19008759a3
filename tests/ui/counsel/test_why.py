import pytest

from game.ai import player_for
from game.ai.chooser import Candidate, Chooser
from game.engine.journal import Chosen
from game.rules.battle.orders import Charge, EndPhase, Go
from game.rules.skirmish.orders import Move
from game.scenarios.match import PERSON
from game.scenarios.records import RecordWriter, read_record
from game.scenarios.scenario import load_scenario
from game.ui import hud
from game.ui.play.counsel.panel import Standing
from game.ui.play.counsel.why import NO_DECISION
from game.ui.play.keys import bound
from game.ui.replay import ReplayScreen
from tests.ui.battle.forces import goblins, knights, orcs, spearmen, unit
from tests.ui.counsel.positions import ONE_OF_EACH_RULESET, regiments, story_of
from tests.ui.reading import assert_legible, words_on

AI_FIRST = ("veteran", PERSON)


def standings(why):
    return [row.standing for row in why.rows]


@pytest.mark.parametrize("name", ONE_OF_EACH_RULESET)
def test_the_options_are_listed_and_each_is_drawn_when_it_is_pointed_at(under_way, name):
    player = under_way(name)
    screen, game = player.screen, player.battle.session.game
    why, before = screen.why, story_of(game)
    player.click_spot(screen.tool_strip, "why")
    for _ in range(20):
        if len(why.rows) > 1:
            break
        player.press("f7")
    assert why.thought.chosen.answer == game.actions[why.place.action].entries[why.place.entry].answer
    assert standings(why).count(Standing.CHOSEN) == 1 and Standing.PLAYED not in standings(why)
    assert_legible(why.panel)
    drawn = []
    for row in (0, 1):
        player.point(why.panel.spots[f"row:{row}"].center)
        drawn.append((player.scene.marks, player.scene.ghosts))
    assert drawn[0] != drawn[1]
    player.press("tab")
    assert why.lit == 2 % len(why.rows)
    player.press("space")
    assert not why.panel.rect and story_of(game) == before


@pytest.mark.parametrize("name", ONE_OF_EACH_RULESET)
def test_a_replay_gives_the_same_reasons_from_a_ruling_in_the_log(under_way, name, tmp_path):
    player = under_way(name)
    player.press("f7")
    place, rows = player.screen.why.place, player.screen.why.rows
    RecordWriter().write(path := tmp_path / "game", player.screen.record())
    player.app.show(screen := ReplayScreen(player.app, read_record(path), print, print, print))
    screen.minds.close()
    player.press("end")
    umpire = screen.theatre.umpire
    for section in umpire.log.sections:
        section.is_open = any(line.ruling is umpire.rulings[place.action] for line in section.lines)
    umpire.log.refresh()
    line = next(key for key in umpire.log.spots if umpire.log.ruling_at(key) is umpire.rulings[place.action])
    player.click_spot(umpire.log, line)
    player.click_spot(umpire.card, "why")
    assert screen.why.rows == rows
    player.press("left")
    assert screen.why.case is None


def test_it_says_so_when_todays_ai_would_choose_otherwise(show):
    match, game = regiments(knights(), orcs((22, 14), count=5), players=AI_FIRST)
    game.answer(EndPhase())
    game.advance()
    game.answer(EndPhase())
    player = show(match, game)
    why = player.screen.why
    for _ in range(3):
        player.press("f7")
    assert [(row.standing, row.words) for row in why.rows[:2]] == [
        (Standing.PLAYED, "Declare no more charges"),
        (Standing.CHOSEN, "Knights: charge Orcs"),
    ]
    assert "would choose otherwise" in words_on(why.panel)


def test_a_refused_option_is_marked_and_one_that_names_a_hidden_assassin_is_left_out(show, monkeypatch):
    assassin = unit("Assassin", "assassin", joins="Spearmen")
    match, game = regiments(spearmen(), assassin, orcs((18, 14)), goblins((2, 14)), players=AI_FIRST)
    offered = [
        Candidate(Go(1, (5, 5)), 3, "to slip away"),
        Candidate(Charge(0, 3), 2, "to take them unawares"),
        Candidate(Charge(0, 2), 1, "to bring Assassin to bear"),
    ]
    monkeypatch.setattr("game.ui.play.minds.player_for", lambda *_: Chooser(lambda *_: offered))
    player = show(match, game)
    player.until(lambda: player.battle.question)
    player.press("f7")
    why = player.screen.why
    assert standings(why) == [Standing.REFUSED, Standing.CHOSEN] and why.rows[0].objection
    assert [row.share for row in why.rows] == [1, 0.5]
    assert "Assassin" not in words_on(why.panel)


def test_plots_cannot_be_asked_about_until_they_are_revealed(show):
    scenario = load_scenario("the-lists")
    player = show(scenario.match({}, AI_FIRST, 1), scenario.setup().game(1))
    screen = player.screen
    player.until(lambda: player.battle.hand and not player.battle.guarded)
    assert any(isinstance(each, Chosen) and each.side == 0 for each in player.battle.session.game.entries())
    player.press("f7")
    assert screen.why.case is None and NO_DECISION in words_on(screen.toast)
    assert "why" not in screen.umpire.card.spots
    plotted = player.battle.session.game.end.action
    player.press("f")
    player.press("space")
    player.until(lambda: player.battle.hand)
    player.press("f7")
    assert screen.why.place.action == plotted


def test_the_game_waits_while_it_is_open(under_way, monkeypatch):
    monkeypatch.setattr("game.ui.play.battle.MOST_DECISIONS_A_FRAME", 1)
    player = under_way("escalation", ("veteran", "veteran"))
    game = player.battle.session.game
    player.press("f7")
    end = game.end
    player.frame()
    assert game.end == end
    player.click_spot(player.screen.why.panel, "cancel")
    assert game.end > end


def test_every_tool_at_once_fits_the_smallest_window(show):
    show(*regiments(knights(), orcs()))
    strip = hud.ToolStrip(tuple(bound("why", "why", f"Why {n}")._replace(key=str(n)) for n in range(11)))
    assert_legible(strip)
    assert strip.rect.bottom < 520


def test_a_champions_decision_shows_the_plans_that_it_tried(show, monkeypatch):
    monkeypatch.setattr("game.ui.play.counsel.why.LEVELS", ("champion",))
    match, game = regiments(knights(), orcs((22, 14), count=5), players=("champion", PERSON))
    champion = player_for("champion", 0, match.seed, "battle")
    prospects = champion.prospects(game.state, game.advance())
    game.answer(champion.answer(game.state, game.advance()))
    player = show(match, game)
    why = player.screen.why
    player.press("f7")
    assert len(prospects) > 1 and why.thought.prospects == tuple(prospects)
    assert Standing.PLAYED not in standings(why)
    for each in prospects:
        for words in (each.name[1:], f"{each.chance:.0%}", f"{each.trials} trial"):
            assert words in words_on(why.panel)
    assert_legible(why.panel)


def test_staying_put_is_listed_below_a_units_moves(show):
    match, game = regiments(spearmen(), orcs((32, 14)), players=AI_FIRST, phase="movement")
    game.answer(player_for("veteran", 0, 0, "battle").answer(game.state, game.advance()))
    player = show(match, game)
    player.press("f7")
    why = player.screen.why
    assert (why.rows[-1].words, why.rows[-1].standing, why.rows[-1].score) == (
        "Spearmen: stand",
        Standing.IDLE,
        0,
    )
    why.light(len(why.rows) - 1)
    assert not player.scene.ghosts and "NO ORDER" in words_on(why.panel)
    assert_legible(why.panel)


def test_a_move_toward_a_place_out_of_reach_names_no_distance(under_way):
    player = under_way("finders-keepers")
    player.press("f7")
    case = player.screen.why.case
    model = case.state.models[player.screen.why.thought.chosen.answer.model]
    east = (model.at[0] + 30, model.at[1])
    assert case.words_for(Move(model.id, east, run=True, toward=True)) == f"{model.name} runs east"
    assert case.words_for(Move(model.id, east, run=True)) == f"{model.name} runs 30 in to the east"


def test_a_lone_option_has_no_score_and_a_reason_does_not_repeat_its_order(show, monkeypatch):
    offered = [Candidate(Charge(0, 1), 2, "charge Orcs")]
    monkeypatch.setattr("game.ui.play.minds.player_for", lambda *_: Chooser(lambda *_: offered))
    match, game = regiments(knights(), orcs((22, 14), count=5), players=AI_FIRST)
    game.advance()
    place = game.end
    game.answer(Charge(0, 1))
    player = show(match, game)
    why = player.screen.why
    player.screen.theatre.umpire.on_why(place.action)
    player.frame()
    assert [(row.words, row.reason, row.score) for row in why.rows] == [("Knights: charge Orcs", "", None)]


def test_the_top_bar_keeps_its_score_whole_while_it_is_open(under_way):
    player = under_way("mule-train")
    player.press("f7")
    bar = player.screen.top_bar
    assert player.screen.why.case and bar.values.progress in words_on(bar)


def test_a_replays_top_button_closes_it_as_space_does(under_way, tmp_path):
    player = under_way("finders-keepers")
    RecordWriter().write(path := tmp_path / "game", player.screen.record())
    player.app.show(screen := ReplayScreen(player.app, read_record(path), print, print, print))
    screen.minds.close()
    player.press("end")
    player.press("f7")
    assert screen.top_bar.values.button == "Go back"
    player.click_spot(screen.top_bar, hud.TopBar.END)
    assert screen.why.case is None and screen.top_bar.values.button == "Watch again"


def test_a_decision_with_no_ruling_of_its_own_shows_no_later_one_on_the_card(under_way):
    player = under_way("griffon-and-wyvern")
    why, umpire = player.screen.why, player.screen.theatre.umpire
    player.press("f7")
    for _ in range(20):
        if not umpire.rulings[why.place.action].entries:
            break
        player.press("f7")
    assert not umpire.rulings[why.place.action].entries
    assert umpire.rulings.index(umpire.shown) < why.place.action
