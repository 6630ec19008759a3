import os
from collections import Counter

import pytest
from msgspec.structs import replace

from game.lab import playing
from game.lab.bulletin import bulletin
from game.lab.experiment import Experiment, Request, planned
from game.lab.laboratory import Laboratory, Progress
from game.lab.observing import Showing
from game.lab.venues import Here, Pool
from game.scenarios.hex.scenario import HexSetup
from game.scenarios.records import read_record
from tests.lab.made_up import Fixed, joust, seen, sweep_of


def winning(*tenths):
    """Each batch's first side wins so many games in ten, and the same ones as far as may be."""
    return Fixed(lambda job: seen(0 if job.number % 10 < tenths[job.batch] else 1))


def test_a_sweep_tells_a_real_difference_from_noise():
    first, same, slight, great = Laboratory(sweep_of("abcd", 40), winning(5, 5, 6, 9)).run().trials
    assert first.difference is None
    assert (same.difference.change, same.difference.p_value) == (0, 1)
    assert (slight.difference.change, slight.difference.more_than_noise) == (0.1, False)
    assert (great.difference.change, great.difference.more_than_noise) == (0.4, True)


def test_a_search_for_balance_drops_what_is_clearly_unfair_and_names_the_fairest():
    venue = winning(0, 4, 5, 10)
    study = Laboratory(sweep_of("abcd", 200, balance=True), venue).run()
    assert Counter(job.batch for job in venue.jobs) == {0: 50, 1: 200, 2: 200, 3: 50}
    assert [trial.dropped for trial in study.trials] == [True, False, False, True]
    assert study.as_json()["fairest"] == study.as_json()["settings"] == {"x": "c"}
    assert "x=c" in study.verdict.sentence and not study.stopped


def test_a_stop_keeps_what_has_finished_and_keeps_it_paired():
    laboratory = Laboratory(sweep_of("ab", 100), winning(5, 5))
    study = laboratory.run(lambda progress: progress.done == 6 and laboratory.stop())
    assert study.stopped and [trial.findings.games for trial in study.trials] == [3, 3]


def test_a_stop_before_any_game_still_gives_a_study():
    laboratory = Laboratory(sweep_of("ab", 100, balance=True), winning(5, 5))
    laboratory.stop()
    study = laboratory.run()
    assert study.as_json()["games"] == 0 and study.fairest is None


def test_the_time_left_in_words():
    assert [Progress(1, 2, left).time_left for left in (None, 61.2, 3700)] == [
        "",
        "1:02 left",
        "1:01:40 left",
    ]


def test_a_game_that_raises_is_counted_and_saved_with_its_seed(monkeypatch, private_data):
    experiment, real = planned(Request("the-lists", 2)), playing.player_for
    seed = experiment.batches[0].seed_of(1)
    monkeypatch.setattr(playing, "player_for", lambda *given: None if given[2] == seed else real(*given))
    found = Laboratory(experiment, Here(experiment.batches)).run().leading.findings
    assert (found.games, found.errors, sum(found.wins)) == (2, 1, 1)
    record, account = sorted((private_data / "lab" / "errors").iterdir())
    assert read_record(record).match.seed == seed
    assert f"seed {seed}" in account.read_text() and "AttributeError" in account.read_text()


class Fatal(HexSetup, frozen=True):
    fatal_seed: int

    def game(self, seed):
        return os._exit(9) if seed == self.fatal_seed else super().game(seed)


def test_a_game_that_kills_its_process_does_not_sink_the_batch():
    setup = joust().setup
    batch = replace(joust(), games=2, setup=Fatal(setup.name, setup.parties, setup.start, joust().seed_of(1)))
    pool = Pool([batch], 1)
    found = Laboratory(Experiment(Request("the-lists", 2), (batch,)), pool).run().leading.findings
    pool.close()
    assert ([each.game for each in found.failed_games], sum(found.wins)) == ([1], 1)


def test_the_records_of_notable_games_are_the_games_that_were_counted(tmp_path):
    experiment = planned(Request("the-lists", 2))
    laboratory = Laboratory(experiment, Here(experiment.batches))
    study = laboratory.with_records(laboratory.run(), tmp_path)
    assert study.notable
    for each in study.notable:
        record, result = read_record(tmp_path / each.record), study.leading.tally.results[each.game]
        assert (record.outcome, record.rules.moment(record.state).round) == (result.outcome, result.rounds)


def test_a_folder_that_cannot_be_written_does_not_sink_the_batch(tmp_path):
    (tmp_path / "file").touch()
    laboratory = Laboratory(sweep_of("a", 3), winning(5), keep=tmp_path / "file" / "kept")
    assert laboratory.run().games == 3
    assert len(laboratory.notices) == 1


def test_two_values_that_differ_from_each_other_but_not_from_the_first():
    verdict = Laboratory(sweep_of("abc", 40), winning(5, 4, 6)).run().verdict
    assert "no value differs from x=a by more than noise" in verdict.reasons[0]
    assert verdict.reasons[1].startswith("From x=b to x=c, the first side's change is +20% on 40 seeds, more")


def test_the_extremes_of_many_values_need_a_wider_gap():
    verdict = Laboratory(sweep_of("abcde", 40), winning(5, 4, 6, 5, 5)).run().verdict
    assert verdict.reasons == ["On the same seeds, no value differs from x=a by more than noise."]


@pytest.mark.parametrize(
    ("games", "tenths", "claim"),
    [(10, (5, 6), "the fairest so far"), (200, (5, 8), "the fairest"), (40, (9, 10), "the least unfair")],
)
def test_a_sweep_claims_no_more_for_its_best_value_than_its_games_show(games, tenths, claim):
    verdict = Laboratory(sweep_of("ab", games), winning(*tenths)).run().verdict
    assert verdict.sentence.startswith(f"In The Lists, {claim} is x=a, where")


@pytest.mark.parametrize("winner", [lambda number: 0, lambda number: number % 2], ids=["unfair", "fair"])
def test_a_value_with_no_decided_game_is_never_recommended(winner):
    venue = Fixed(lambda job: seen(winner(job.number) if job.batch else None))
    study = Laboratory(sweep_of("ab", 10, balance=True), venue).run()
    assert study.fairest == 1 and "x=a" not in " ".join(study.verdict.advice)
    assert any("10 games   none decided" in line for line in bulletin(study))


@pytest.mark.parametrize(("cause", "order"), [("rout", 1), ("objective", -1)])
def test_the_advice_begins_with_the_forces_only_if_the_wins_are_routs(cause, order):
    venue = Fixed(lambda job: seen(1, cause, rules=("turn.rally",)))
    advice = Laboratory(planned(Request("powder-cart", 10)), venue).run().verdict.advice
    forces, option = advice[::order]
    assert "other warbands in place of Aldric's Sellswords (--sweep warband-1=A,B)" in forces
    assert "(--balance wounds=" in option


def test_no_other_force_is_advised_where_the_scenario_has_none():
    verdict = Laboratory(planned(Request("the-lists", 10)), Fixed(lambda job: seen())).run().verdict
    assert verdict.advice[0].endswith("or strengthen the other side.")


def test_the_verdict_counts_losses_that_no_enemy_caused():
    models = [Showing(0, 0, "Hob", False, 0), Showing(1, 1, "Nob", False, 0), Showing(2, 1, "Bob", False, 0)]
    study = Laboratory(planned(Request("the-lists", 10)), Fixed(lambda job: seen(models=models))).run()
    assert "That side loses 1.0 models a game, and the other 2.0." in study.verdict.reasons
