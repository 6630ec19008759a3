"""The odds of wounds, boiled down to a bar, or to a line of words."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from game.engine.odds import Odds
from game.rules.battle import forecasts
from game.rules.battle.blows import Part
from game.rules.battle.forecasts import Onset
from game.rules.battle.missiles import Tolls
from game.rules.battle.state import State
from game.rules.common.words import on_average
from game.ui.hud.odds_tip import Needs, OddsBar, percent
from game.ui.play.shares import needs_in, needs_in_words, shares_of

MOST_STRIKERS = 4


def wounds_bar(label: str, odds: Odds[Tolls], needs: Sequence[Needs] = ()) -> OddsBar:
    totals = ((sum(toll.wounds for toll in tolls), chance) for tolls, chance in odds.outcomes.items())
    return OddsBar(f"{label}: {expected(odds)}", shares_of(totals, "No wound"), tuple(needs), odds.samples)


def blows_bar(state: State, label: str, onsets: tuple[Onset, ...]) -> OddsBar:
    """With a line for each kind of striker, or for the busiest if there are many."""
    alike: dict[tuple[str, str], list[Onset]] = {}
    for onset in onsets:
        alike.setdefault(
            (_striker(state, onset), needs_in_words(forecasts.melee_odds((onset,)).rolls)), []
        ).append(onset)
    attacks = {kind: sum(onset.attacks for onset in group) for kind, group in alike.items()}
    busiest = sorted(attacks, key=lambda kind: -attacks[kind])[:MOST_STRIKERS]
    needs = [
        needs_in(forecasts.melee_odds((group[0],)).rolls, f"{attacks[kind] or 'D6'}× {kind[0]}")
        for kind, group in alike.items()
        if kind in busiest
    ]
    return wounds_bar(label, forecasts.melee_odds(onsets), [each._replace(modifiers=[]) for each in needs])


def expected(odds: Odds[Tolls]) -> str:
    return on_average(sum(forecasts.mean(odds).values()), "wounds")


def of_slaying(state: State, odds: Odds[Tolls], piece: int) -> Fraction:
    def is_slain(tolls: Tolls) -> bool:
        return sum(toll.wounds for toll in tolls if toll.piece == piece) >= state.pieces[piece].wounds

    return sum((chance for tolls, chance in odds.outcomes.items() if is_slain(tolls)), Fraction(0))


def slayings(state: State, odds: Odds[Tolls]) -> Iterator[str]:
    """For each single model that may fall."""
    for id in forecasts.mean(odds):
        if state.pieces[id].mustered == 1 and (chance := of_slaying(state, odds, id)):
            yield f"{percent(chance)} to slay {state.pieces[id].name}"


def in_brief(state: State, odds: Odds[Tolls]) -> str:
    """Such as "Hit 4+, wound 3+ · 1.2 wounds · 8% to slay Grim"."""
    return " · ".join(filter(None, (needs_in_words(odds.rolls), expected(odds), *slayings(state, odds))))


def _striker(state: State, onset: Onset) -> str:
    if onset.striker is None:
        return "impact"
    piece, label = state.pieces[onset.by], onset.striker.label
    is_named = onset.striker.part is Part.ITSELF and (piece.is_character or not label)
    return piece.name.split()[-1] if is_named else label
