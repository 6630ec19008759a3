"""Odds, boiled down to the shares of a bar and to what each roll needs."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import pairwise

from game.engine.requests import Roll
from game.rules.common import purposes
from game.ui.hud.odds_tip import Needs, Share
from game.ui.kit.text import sentence

NO_HARM = "#7b7466"
WORSE_AND_WORSE = ("#fbf6e4", "#f2cd72", "#ee9a48", "#e0523e")
RARE = Fraction(1, 20)  # the worst results share a band with the one before, while they are together so rare
PURPOSES = {
    purposes.TO_HIT: "Hit",
    purposes.TO_CONFIRM_SIXES: "then",
    purposes.TO_WOUND: "Wound",
    purposes.TO_PENETRATE: "Pierce",
    purposes.TO_SAVE: "Save",
    purposes.WARD_SAVE: "Ward",
}


def shares_of(
    counts: Iterable[tuple[int, Fraction]], none: str = "None", colours: Sequence[str] = WORSE_AND_WORSE
) -> tuple[Share, ...]:
    """Counts with their chances, in as many bands as there are colours."""
    chances: dict[int, Fraction] = {}
    for count, chance in counts:
        chances[count] = chances.get(count, Fraction(0)) + chance

    def between(low: int, high: int) -> Fraction:
        return sum((chance for count, chance in chances.items() if low <= count < high), Fraction(0))

    end = max(chances, default=0) + 1
    likely = max((count for count in chances if between(count, end) >= RARE), default=1)
    width = max(1, -(-likely // len(colours)))
    edges = [*range(1, min(end, 1 + width * len(colours)), width), end]
    shares = [Share(none, NO_HARM, between(0, 1))]
    for (low, high), colour in zip(pairwise(edges), colours, strict=False):
        name = str(low) if high == low + 1 else f"{low}+" if high == end else f"{low}–{high - 1}"
        shares.append(Share(name, colour, between(low, high)))
    return tuple(share for share in shares if share.chance)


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


def needs_in_words(rolls: Iterable[Roll]) -> str:
    """Such as "Hit 4+, wound 3+"."""
    needs = needs_in(rolls).needs
    return sentence(", ".join(f"{label.lower()} {'/'.join(numbers)}" for label, numbers in needs.items()))
