import csv
import io

from msgspec.structs import replace

from game.lab.experiment import Experiment, Request
from game.lab.findings import findings_of
from game.lab.notable import notable_games
from game.lab.observing import Showing
from game.lab.playing import Failure
from game.lab.spreadsheet import spreadsheet
from game.lab.study import study_of
from tests.lab.made_up import joust, seen, tally_of

MIXED = [seen(1), seen(1), seen(0), seen(None, "nobody-left"), seen(None, "limit", True), Failure("Oh")]


def study(tally):
    return study_of(Experiment(Request("the-lists", tally.games), (tally.batch,)), [tally], [0], False, 1.0)


def test_no_two_games_share_a_seed_even_across_batches():
    batches = (replace(joust(), match=replace(joust().match, seed=seed)) for seed in range(10))
    assert len({batch.seed_of(number) for batch in batches for number in range(1, 11)}) == 100


def test_draws_unfinished_games_and_errors_are_kept_apart():
    found = findings_of(tally_of(MIXED))
    assert (found.games, found.wins, found.draws, found.unfinished, found.errors) == (6, [1, 2], 1, 1, 1)
    assert found.endings == {"objective": 0, "rout": 3, "nobody-left": 1, "limit": 1}
    assert (found.win_rates[1].rate, found.balance.rate) == (0.4, 0.3333)
    assert (found.failed_games[0].game, found.failed_games[0].seed) == (6, joust().seed_of(6))


def test_with_swap_a_win_goes_to_the_player_who_had_that_side():
    found = findings_of(tally_of(MIXED, swap=True))
    assert (found.wins, found.wins_by_side) == ([2, 1], [1, 2])


def test_the_first_turn_and_the_zone_are_credited_to_whoever_had_them():
    swapped = {"first": 1, "zones": ("east", "west")}
    found = findings_of(tally_of([seen(0), seen(0), seen(1, **swapped), seen(0, first=1), seen(None)]))
    assert (found.first_turn.wins.count, found.first_turn.wins.of, found.first_turn.fixed) == (3, 4, False)
    assert {zone.what: zone.wins.count for zone in found.deployment} == {"west": 4, "east": 0}


def test_what_one_side_always_has_is_no_proven_advantage():
    found = findings_of(tally_of([seen(0)] * 40))
    assert found.first_turn.fixed and not found.first_turn.is_real
    assert findings_of(tally_of([seen(first=None)])).first_turn is None


def test_a_zone_that_only_goes_to_the_stronger_side_more_often_is_no_advantage():
    def games(zones):
        return [seen(0, zones=zones)] * 9 + [seen(1, zones=zones)]

    east, west = findings_of(tally_of(games(("west", "east")) * 9 + games(("east", "west")))).deployment
    assert west.wins.low > 0.5 and not west.is_real and not east.is_real


def test_a_model_is_rated_over_the_games_that_it_played():
    games = [[Showing(0, 0, "Hob", True, 2)], [Showing(0, 0, "Hob", False, 1), Showing(1, 1, "Hob", True, 0)]]
    one, other = findings_of(tally_of([seen(models=models) for models in games])).models
    assert (one.survival.rate, one.kills, one.kills_a_game) == (0.5, 3, 1.5)
    assert (other.side, other.survival.of) == (1, 1)


def test_only_rules_of_its_own_ruleset_are_missed():
    found = findings_of(tally_of([seen(rules=["hex.damage"] * 3), seen()]))
    assert (found.rules_fired, found.games_with_rule) == ({"hex.damage": 4}, {"hex.damage": 2})
    assert "horse.bolt" in found.rules_never_fired
    assert not {"hex.damage", "whoa-boy.roll"} & set(found.rules_never_fired)


def test_the_typical_game_and_the_oddest_are_named():
    games = [seen(rounds=rounds) for rounds in (4, 5, 6, 1, 20)]
    games += [seen(1, strengths=(0.1, 0.1)), seen(1, comeback=0.4), seen(1, rules=["horse.bolt"])]
    assert {each.kind: each.game for each in notable_games(tally_of(games), "round")} == {
        "typical": 2,
        "shortest": 4,
        "longest": 5,
        "bloodiest": 6,
        "comeback": 7,
        "rarest-rule": 8,
    }


def test_the_verdict_calls_nothing_fair_or_unfair_without_the_games_to_show_it():
    def sentence(wins, losses):
        return study(tally_of([seen(0)] * wins + [seen(1)] * losses)).verdict.sentence

    assert "more games" in sentence(6, 4).lower()
    assert "looks fair" in sentence(205, 195)
    assert "not fair" in sentence(30, 70) and "Sir Berengar" in sentence(30, 70)


def test_the_verdict_gives_the_first_turn_as_a_reason():
    verdict = study(tally_of([seen(0), seen(1, first=1, zones=("", ""))] * 20)).verdict
    assert any("first turn" in reason for reason in verdict.reasons)


def test_the_spreadsheet_has_a_row_a_game_and_keeps_names_as_text():
    tally = tally_of(MIXED, settings={"warband-1": "@evil"})
    tally.sides = ('=HYPERLINK("x")', " -1, Zoë\n")
    rows = list(csv.DictReader(io.StringIO(spreadsheet(study(tally)).decode("utf-8-sig"), newline="")))
    assert [row["result"] for row in rows] == ["win", "win", "win", "draw", "unfinished", "error"]
    assert (rows[0]["side_1"], rows[0]["winner"]) == ('\'=HYPERLINK("x")', "' -1, Zoë\n")
    assert (rows[0]["sweep_warband-1"], rows[0]["losses_2"]) == ("'@evil", "0.4")


def test_the_ground_is_a_reason_only_between_players_of_one_level():
    west_wins = [seen(0, zones=("west", "east")), seen(1, zones=("east", "west"))] * 20

    def reasons(*levels):
        match = replace(joust().match, players=levels)
        return study(tally_of(west_wins, match=match, swap=True)).verdict.reasons

    assert reasons("veteran", "veteran") == [
        "The ground matters: whoever sets up in west wins 100% (91–100%)."
    ]
    assert reasons("veteran", "random") == []
