"""A study as plain text, for the terminal."""

from collections.abc import Iterator, Sequence

from game.lab.findings import Advantage, Findings
from game.lab.statistics import Rate
from game.lab.study import Study
from game.rules.common.words import counted

Row = Sequence[str]


def bulletin(study: Study) -> Iterator[str]:
    found, verdict = study.leading.findings, study.verdict
    yield verdict.sentence
    yield from (f"  - {line}" for line in (*verdict.reasons, *verdict.advice))
    if len(study.trials) > 1:
        yield from _table("Share of the decided games won by the first side, on paired seeds", _sweep(study))
    swapping, setting = (
        ", changing sides every other game" * found.swap,
        f", {study.leading.label}" * bool(found.settings),
    )
    yield f"\n{found.scenario}{setting}: {counted(found.games, 'game')} from seed {found.seed}{swapping}"
    if study.stopped:
        yield f"Stopped early: {found.games} of {study.experiment.request.games} had finished."
    yield from _details(found)
    notable = [
        (each.title, f"game {each.game}", each.record or f"seed {each.seed}") for each in study.notable
    ]
    yield from _table("Games to watch", notable)
    length = found.length
    yield (
        f"\n{found.mean_rounds:.1f} {length.unit}s a game ({length.shortest} to {length.longest}), "
        f"{found.decisions:,} decisions, {len(found.rules_fired)} different rules "
        f"({len(found.rules_never_fired)} never fired), {study.seconds:.1f} s"
    )


def _details(found: Findings) -> Iterator[str]:
    played = found.games - found.errors
    players = [f"{place}: {level}" for place, level in zip(("first", "second"), found.ai, strict=True)]
    undecided = {"draws": found.draws, "unfinished": found.unfinished}
    by_player = [*zip(players, found.win_rates, strict=True), *_rates(undecided, played)]
    yield from _table("Wins by player, with 95% intervals", [_rated(*row) for row in by_player])
    yield from _table("Wins by side", list(map(_rated, found.warbands, found.win_rates_by_side)))
    yield from _table("Endings", [_rated(*row) for row in _rates(found.endings, played)])
    advantages = filter(None, (found.first_turn, *found.deployment))
    yield from _table("Decided games won by whoever has", [_advantage(found, each) for each in advantages])
    for side, name in enumerate(found.warbands):
        own = (model for model in found.models if model.side == side)
        careers = [
            (each.name, f"survives {each.survival.rate:4.0%}", f"{each.kills_a_game:.2f} kills a game")
            for each in own
        ]
        yield from _table(name, careers)
    yield from _table(
        "Errors", [(f"game {each.game}", f"seed {each.seed}", each.error) for each in found.failed_games[:10]]
    )


def _sweep(study: Study) -> list[Row]:
    return [
        (
            trial.label,
            counted(trial.findings.games, "game"),
            trial.findings.balance_in_words,
            trial.difference.words if trial.difference else "the one compared with",
            "fairest" if place == study.fairest else "dropped" if trial.dropped else "",
        )
        for place, trial in enumerate(study.trials)
    ]


def _rates(counts: dict[str, int], games: int) -> list[tuple[str, Rate]]:
    return [(label, Rate.seen(count, games)) for label, count in counts.items()]


def _rated(label: str, rate: Rate) -> Row:
    return label, f"{rate.count:>{len(str(rate.of))}}", f"{rate.rate or 0:6.1%}", rate.interval


def _advantage(found: Findings, advantage: Advantage) -> Row:
    holder = found.warbands[0 if advantage.by_side[0].of else 1]
    return *_rated(advantage.what, advantage.wins), f"always {holder}" * advantage.fixed


def _table(title: str, rows: Sequence[Row]) -> Iterator[str]:
    if rows:
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        yield f"\n{title}"
        yield from (f"  {'   '.join(map(str.ljust, row, widths))}".rstrip() for row in rows)
