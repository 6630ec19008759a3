"""Parts that can win nobody the game, for want of another part."""

from collections.abc import Iterator, Sequence

from game.files.names import class_slug
from game.rules.skirmish.state import State
from game.scenarios.skirmish.parts import Carry, CarryOff, Escort, Search, Stash, Tally, Train
from game.scenarios.skirmish.parts.escorting import laden
from game.scenarios.skirmish.parts.part import Part
from game.table.spoilers import Flaw, Spoiler

# A part, those that need it, and what comes of its lack.
NEEDS: tuple[tuple[type[Part], tuple[type[Part], ...], str], ...] = (
    (Stash, (CarryOff, Carry, Search), "there are no counters"),
    (Carry, (CarryOff, Stash), "nobody can pick up a counter"),
    (CarryOff, (Carry, Stash), "nobody can win by the counters"),
    (Train, (Escort, Tally), "there are no animals to lead off"),
    (Escort, (Tally, Train), "the train has no way out"),
    (Tally, (Escort, Train), "nobody can win by the animals"),
)


def missing_parts(opening: State, parts: Sequence[Part]) -> Iterator[Spoiler]:
    """A position may bring counters or laden animals of its own."""
    kinds = set(map(type, parts))
    supplied = {Stash: bool(opening.counters), Train: bool(laden(opening))}
    met = kinds | {kind for kind, is_there in supplied.items() if is_there}
    for needed, needing, harm in NEEDS:
        if needed not in met and (wanting := next((each for each in needing if each in kinds), None)):
            has, lacks = class_slug(wanting.__name__), class_slug(needed.__name__)
            text = f'The scenario has `{has}` but no `{lacks}`, so {harm}. Add one with part = "{lacks}".'
            yield Spoiler(Flaw.OUT_OF_REACH, text, ())
