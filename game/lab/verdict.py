"""Whether a scenario is fair, why not, and what to try: in words."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.lab.comparing import Difference, Extremes
from game.lab.experiment import Experiment
from game.lab.findings import Findings
from game.lab.statistics import Rate
from game.lab.witnesses import Terms
from game.rules.common.words import counted, listed, plural

MOST_TILT_IF_FAIR = 0.1  # the interval must lie within 40-60% for a scenario to be called fair
GAMES_TO_TELL = 400
MANY_UNDECIDED = 0.1
LARGE_SHARE_OF_KILLS = 0.3
LEAST_KILLS, LEAST_PIECES = 30, 4  # with fewer, one piece's large share says nothing
MOST_NAMED = 3
SAME_LEVELS = "To judge the scenario itself, give both sides the same AI level."


class Verdict(NamedTuple):
    sentence: str
    reasons: list[str]
    advice: list[str]


def verdict_on(
    experiment: Experiment,
    batches: Sequence[Findings],
    differences: Sequence[Difference | None],
    extremes: Extremes | None,
    fairest: int | None,
) -> Verdict:
    spoilers, terms = list(experiment.spoilers), experiment.batches[fairest or 0].terms
    if len(batches) == 1:
        (found,) = batches
        reasons = [*spoilers, *_reasons(found, terms)]
        return Verdict(judgement(found), reasons, list(_advice(experiment, found)))
    labels, best = [batch.label for batch in experiment.batches], batches[fairest or 0]
    reasons = list(_reasons(best, terms))
    reasons[:1] = [f"With {labels[fairest or 0]}: {first}" for first in reasons[:1]]
    if fairest is None:
        return Verdict("No game was decided, so the values cannot be compared.", spoilers + reasons, [])
    where = f"In {best.scenario}" if len({each.scenario for each in batches}) == 1 else "Of these scenarios"
    return Verdict(
        f"{where}, {_superlative(best)} is {labels[fairest]}, where {_standing(best)}.",
        [*spoilers, *_effects(labels, differences, extremes), *reasons],
        list(_sweep_advice(labels, batches, fairest)),
    )


def ending_in_words(cause: str) -> str:
    return cause.replace("-", " ")


def _superlative(best: Findings) -> str:
    if not best.balance.could_be_even:
        return "the least unfair"
    return "the fairest so far" if _is_too_few(best) else "the fairest"


def _effects(
    labels: Sequence[str], differences: Sequence[Difference | None], extremes: Extremes | None
) -> Iterator[str]:
    real = [label for label, each in zip(labels, differences, strict=True) if each and each.more_than_noise]
    subject, verb = _named(real) or "no value", "differ" if real[1:] else "differs"
    yield f"On the same seeds, {subject} {verb} from {labels[0]} by more than noise."
    if extremes and 0 not in (extremes.worst, extremes.best):
        low, high = labels[extremes.worst], labels[extremes.best]
        yield f"From {low} to {high}, the first side's change is {extremes.difference.words}."


def _named(labels: Sequence[str]) -> str:
    """A long list is cut short, to keep its sentence readable."""
    if len(labels) <= MOST_NAMED:
        return listed(labels)
    return listed([*labels[: MOST_NAMED - 1], f"{len(labels) - MOST_NAMED + 1} other values"])


def judgement(found: Findings) -> str:
    """Of one batch, in a sentence."""
    name, balance = found.scenario, found.balance
    if not found.played:
        return f"No game of {name} was played to its end, so there is no verdict."
    if not balance.of:
        return f"No game of {name} was decided, in {counted(found.games, 'game')}."
    if found.ai[0] != found.ai[1]:
        return _of_players(found)
    if not balance.could_be_even:
        return f"{name} is not fair: {_standing(found)}."
    if balance.most_tilt <= MOST_TILT_IF_FAIR:
        return f"{name} looks fair: {_standing(found)}."
    return f"More games are needed to tell whether {name} is fair: {_standing(found)}."


def _of_players(found: Findings) -> str:
    leader = int(found.wins[1] > found.wins[0])
    wins = Rate.seen(found.wins[leader], sum(found.wins))
    return (
        f"In {found.scenario}, {found.ai[leader]} wins {wins.words} of {counted(wins.of, 'decided game')} "
        f"against {found.ai[1 - leader]}{', which could be luck' * wins.could_be_even}."
    )


def _leader(found: Findings) -> int:
    return int(found.wins_by_side[1] > found.wins_by_side[0])


def _is_too_few(found: Findings) -> bool:
    """More games might yet show it to be fair, or unfair."""
    balance = found.balance
    return balance.could_be_even and balance.most_tilt > MOST_TILT_IF_FAIR and found.games < GAMES_TO_TELL


def _standing(found: Findings) -> str:
    share = found.balance.rest if _leader(found) else found.balance
    return f"{share.words} of {counted(share.of, 'decided game')} went to {found.warbands[_leader(found)]}"


def _reasons(found: Findings, terms: Terms) -> Iterator[str]:
    if found.errors:
        yield f"{counted(found.errors, 'game')} stopped with an error, and so had no result."
    if found.ai[0] != found.ai[1] and not found.swap:
        yield "The players never changed sides, so their skill cannot be told apart from their forces."
    if found.ai[0] == found.ai[1]:  # else the better player's pick would seem to be the better ground
        yield from _advantages(found)
    if not found.balance.could_be_even:
        yield from _how_they_win(found, _leader(found), terms)
    for games, how in ((found.unfinished, "reach the limit undecided"), (found.draws, "are drawn")):
        if games > MANY_UNDECIDED * found.games:
            yield f"{games / found.games:.0%} of the games {how}."


def _advantages(found: Findings) -> Iterator[str]:
    if found.first_turn and found.first_turn.is_real:
        yield f"The first turn matters: whoever has it wins {found.first_turn.wins.words}."
    for zone in found.deployment:
        if zone.is_real and zone.wins.low > 1 - zone.wins.high:
            yield f"The ground matters: whoever sets up in {zone.what} wins {zone.wins.words}."


def _how_they_win(found: Findings, side: int, terms: Terms) -> Iterator[str]:
    cause, games = max(found.endings_by_side[side].items(), key=lambda ending: ending[1])
    wins, ending = found.wins_by_side[side], ending_in_words(cause)
    share = "all" if games == wins else games
    yield f"Of the {counted(wins, 'win')} for {found.warbands[side]}, {share} end in “{ending}”."
    own = [model for model in found.models if model.side == side]
    lost, theirs = (found.losses(each).count / found.played for each in (side, 1 - side))
    yield f"That side loses {lost:.1f} {plural(terms.piece)} a game, and the other {theirs:.1f}."
    kills, best = sum(each.kills for each in own), max(own, key=lambda model: model.kills)
    if kills >= LEAST_KILLS and len(own) >= LEAST_PIECES and best.kills >= LARGE_SHARE_OF_KILLS * kills:
        yield f"{best.kills / kills:.0%} of its kills go to {best.name} alone."


def _advice(experiment: Experiment, found: Findings) -> Iterator[str]:
    if found.ai[0] != found.ai[1]:
        yield SAME_LEVELS
        return
    if not found.balance.could_be_even:
        yield from _remedies(experiment, found)
    elif _is_too_few(found) and found.balance.of:
        yield f"Play {GAMES_TO_TELL} games, which narrows the interval to about 5% each way."
    if found.first_turn and found.first_turn.is_real:
        yield "Move the zones and the objective nearer or farther apart, so that one turn decides less."
    if any(zone.is_real for zone in found.deployment):
        yield "Even up the zones' cover and their way to the objective. The heat maps show who falls where."
    if found.unfinished > MANY_UNDECIDED * found.games:
        yield f"Allow more {found.length.unit}s, or bring the objective within reach."


def _remedies(experiment: Experiment, found: Findings) -> list[str]:
    """The likeliest first: a side that wins by routs wins by its fighting, whatever the objective."""
    leader, force = _leader(found), experiment.batches[0].terms.force
    stronger, weaker = found.warbands[leader], found.warbands[1 - leader]
    of_forces = f"Weaken {stronger}, or strengthen the other side."
    if experiment.has_other_forces:
        sweep = f"--sweep {force}-{2 - leader}=A,B"
        of_forces = f"Weaken {stronger}, or compare other {plural(force)} in place of {weaker} ({sweep})."
    if not (option := experiment.suggestion):
        return [of_forces]
    of_option = f"Compare values of “{option.name}”, to find a fairer one (--balance {option})."
    is_by_routs = 2 * found.endings_by_side[leader].get("rout", 0) > found.wins_by_side[leader]
    return [of_forces, of_option] if is_by_routs else [of_option, of_forces]


def _sweep_advice(labels: Sequence[str], batches: Sequence[Findings], fairest: int) -> Iterator[str]:
    if len(set(batches[fairest].ai)) > 1:
        yield SAME_LEVELS
        return
    if not batches[fairest].balance.could_be_even:
        yield "None of these values makes it even. Try others, or change a force."
        return
    if _is_too_few(batches[fairest]):
        yield f"Play {GAMES_TO_TELL} games of each before you choose. These are too few to be sure."
    else:
        yield f"Use {labels[fairest]}, and confirm it on another seed: the best of several is partly luck."
    even = (at for at, each in enumerate(batches) if each.balance.of and each.balance.could_be_even)
    if rivals := [labels[at] for at in even if at != fairest]:
        yield f"It might be as fair with {_named(rivals)}."
