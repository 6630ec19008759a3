"""A study as plain text, for the terminal."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from game.lab.command_line import command_line
from game.lab.findings import Findings
from game.lab.notable import Notable
from game.lab.statistics import Rate
from game.lab.study import Study
from game.lab.verdict import ending_in_words
from game.rules.common.words import counted
from game.rules.ruleset import SIDES

Row = Sequence[str]

MOST_ERRORS_LISTED = 10


def bulletin(study: Study) -> Iterator[str]:
    found = study.leading.findings
    yield from verdict_lines(study)
    if len(study.trials) > 1:
        yield from _table("Share of the decided games won by the first side, on paired seeds", _sweep(study))
    subject = ", ".join(filter(None, (found.scenario, study.leading.label)))
    swapping = ", changing sides every other game" * found.swap
    yield ""
    yield f"{subject}: {counted(found.games, 'game')} from seed {found.seed}{swapping}"
    if study.stopped:
        yield f"Stopped early: {found.games} of {study.experiment.request.games} had finished."
    yield from _details(found)
    yield from _games_to_watch(study.notable)
    length = found.length
    yield ""
    yield (
        f"{found.mean_rounds:.1f} {length.unit}s a game ({length.shortest} to {length.longest}), "
        f"{found.decisions:,} decisions, {len(found.rules_fired)} different rules "
        f"({len(found.rules_never_fired)} never fired), {study.seconds:.1f} s"
    )


def verdict_lines(study: Study) -> list[str]:
    sentence, reasons, advice = study.verdict
    return [sentence, *(f"  - {line}" for line in (*reasons, *advice))]


def _details(found: Findings) -> Iterator[str]:
    undecided = _rates({"draws": found.draws, "unfinished": found.unfinished}, found.played)
    by_side = [*map(_rated, found.warbands, found.win_rates_by_side), *undecided]
    yield from _table("Wins by side, with 95% intervals", by_side)
    if found.swap or found.ai[0] != found.ai[1]:
        players = [f"{place}: {level}" for place, level in zip(("first", "second"), found.ai, strict=True)]
        yield from _table("Wins by player", list(map(_rated, players, found.win_rates)))
    endings = {ending_in_words(cause): games for cause, games in found.endings.items()}
    yield from _table("Endings", _rates(endings, found.played))
    advantages = [
        (*_rated(name, each.wins), f"always {found.warbands[each.holder]}" * each.fixed)
        for name, each in found.advantages.items()
    ]
    yield from _table("Decided games won by whoever has", advantages)
    if found.models:
        abreast = zip_longest(*(_careers(found, side) for side in SIDES), fillvalue=("", "", ""))
        yield from _table("Survival, and kills a game", [(*one, "", *other) for one, other in abreast])
    errors = [(f"game {each.game}", f"seed {each.seed}", each.error) for each in found.failed_games]
    yield from _table("Errors", errors[:MOST_ERRORS_LISTED])


def _careers(found: Findings, side: int) -> Iterator[Row]:
    yield found.warbands[side], "", ""
    for each in found.models:
        if each.side == side:
            yield f"  {each.name}", f"{each.survival.rate:4.0%}", f"{each.kills_a_game:.2f}"


def _games_to_watch(games: Sequence[Notable]) -> Iterator[str]:
    ways = [command_line("replay", each.record) if each.record else f"seed {each.seed}" for each in games]
    hint = "" if any(each.record for each in games) else " (--html FILE saves their records, beside a report)"
    rows = [(each.title, f"game {each.game}", way) for each, way in zip(games, ways, strict=True)]
    yield from _table(f"Games to watch{hint}", rows)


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


def _rates(counts: dict[str, int], games: int) -> list[Row]:
    return [_rated(label, Rate.seen(count, games)) for label, count in counts.items()]


def _rated(label: str, rate: Rate) -> Row:
    return label, f"{rate.count:>{len(str(rate.of))}}", f"{rate.rate or 0:6.1%}", rate.interval


def _table(title: str, rows: Sequence[Row]) -> Iterator[str]:
    if rows:
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        yield from ("", title)
        yield from (f"  {'   '.join(map(str.ljust, row, widths))}".rstrip() for row in rows)
