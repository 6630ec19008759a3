"""The odds of wounds, boiled down to a bar, or to a line of words."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import pairwise

from game.engine.odds import Odds
from game.engine.requests import Roll
from game.rules.battle import forecasts
from game.rules.battle.blows import Part
from game.rules.battle.forecasts import Onset
from game.rules.battle.missiles import Tolls
from game.rules.battle.state import State
from game.ui.hud.odds_tip import Needs, OddsBar, Share, percent
from game.ui.kit.text import sentence

NO_HARM = "#7b7466"
WORSE_AND_WORSE = ("#fbf6e4", "#f2cd72", "#ee9a48", "#e0523e")
RARE = Fraction(1, 20)  # the worst results share a band with the one before, while they are together so rare
PURPOSES = {"to hit": "Hit", "to make each 6": "then", "to wound": "Wound", "to save": "Save", "ward": "Ward"}
MOST_STRIKERS = 4


def shares_of(counts: Iterable[tuple[int, Fraction]], none: str = "None") -> tuple[Share, ...]:
    """Counts with their chances, in as many bands as there are colours."""
    chances: dict[int, Fraction] = {}
    for count, chance in counts:
        chances[count] = chances.get(count, Fraction(0)) + chance

    def between(low: int, high: int) -> Fraction:
        return sum((chance for count, chance in chances.items() if low <= count < high), Fraction(0))

    end = max(chances, default=0) + 1
    likely = max((count for count in chances if between(count, end) >= RARE), default=1)
    width = max(1, -(-likely // len(WORSE_AND_WORSE)))
    edges = [*range(1, min(end, 1 + width * len(WORSE_AND_WORSE)), width), end]
    shares = [Share(none, NO_HARM, between(0, 1))]
    for (low, high), colour in zip(pairwise(edges), WORSE_AND_WORSE, strict=False):
        name = str(low) if high == low + 1 else f"{low}+" if high == end else f"{low}–{high - 1}"
        shares.append(Share(name, colour, between(low, high)))
    return tuple(share for share in shares if share.chance)


def wounds_bar(label: str, odds: Odds[Tolls], needs: Sequence[Needs] = ()) -> OddsBar:
    totals = ((sum(toll.wounds for toll in tolls), chance) for tolls, chance in odds.outcomes.items())
    return OddsBar(f"{label}: {expected(odds)}", shares_of(totals, "No wound"), tuple(needs), odds.samples)


def blows_bar(state: State, label: str, onsets: tuple[Onset, ...]) -> OddsBar:
    """With a line for each kind of striker, or for the busiest if there are many."""
    alike: dict[tuple[str, str], list[Onset]] = {}
    for onset in onsets:
        alike.setdefault((_striker(state, onset), _rolls(forecasts.melee_odds((onset,)))), []).append(onset)
    attacks = {kind: sum(onset.attacks for onset in group) for kind, group in alike.items()}
    busiest = sorted(attacks, key=lambda kind: -attacks[kind])[:MOST_STRIKERS]
    needs = [
        needs_in(forecasts.melee_odds((group[0],)).rolls, f"{attacks[kind] or 'D6'}× {kind[0]}")
        for kind, group in alike.items()
        if kind in busiest
    ]
    return wounds_bar(label, forecasts.melee_odds(onsets), [each._replace(modifiers=[]) for each in needs])


def needs_in(rolls: Iterable[Roll], who: str = "") -> Needs:
    """What each roll needs, with the sum of the roll to hit."""
    needs = Needs({who: []} if who else {}, [])
    for roll in rolls:
        label = next((label for start, label in PURPOSES.items() if roll.purpose.startswith(start)), None)
        if label and (number := roll.reading.needs(roll.bonus)):
            if label == "Hit" and label not in needs.needs:
                needs.modifiers.extend(roll.modifiers)
            numbers = needs.needs.setdefault(label, [])
            numbers += [number] * (number not in numbers)
    return needs


def expected(odds: Odds[Tolls]) -> str:
    mean = sum(forecasts.mean(odds).values())
    return f"{mean:.{2 if 0 < round(mean, 2) < 1 else 1}f} wounds"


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
    return " · ".join(filter(None, (_rolls(odds), expected(odds), *slayings(state, odds))))


def _rolls(odds: Odds[Tolls]) -> str:
    needs = needs_in(odds.rolls).needs
    return sentence(", ".join(f"{label.lower()} {'/'.join(numbers)}" for label, numbers in needs.items()))


def _striker(state: State, onset: Onset) -> str:
    if onset.striker is None:
        return "impact"
    piece, label = state.pieces[onset.by], onset.striker.label
    is_named = onset.striker.part is Part.ITSELF and (piece.is_character or not label)
    return piece.name.split()[-1] if is_named else label
