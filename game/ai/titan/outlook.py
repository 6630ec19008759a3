"""What one unit would have to hope and to fear in some place."""

import math
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.titan.aims import Aims, rounds_left
from game.ai.titan.firing import at_most_harm
from game.ai.titan.worth import blast_risk, harm_worth, melee_gain
from game.rules.common.ground import WOOD_DEPTH
from game.rules.titan import charging, shooting, sight
from game.rules.titan.attacks import Victim
from game.rules.titan.ground import footing_of
from game.rules.titan.state import Activation, Pace, State
from game.rules.titan.units import Unit
from game.table.bases import Base, gap
from game.table.blocks import Face
from game.table.geometry import Point, heading, offset
from game.table.sight import COVERED, EYE, glimpse_of

NEXT_ROUND = 0.3  # how much the shots and charges that it could make then count
FIRE_DRAWN = 0.8  # the share of the enemy's fire that one who stood alone would expect
FAR_OFF = 0.9  # what is left of a charge's promise for each inch out of range


class Prospect(NamedTuple):
    """One enemy, as seen from a place."""

    foe: Unit
    inches: float
    is_seen: bool
    his: tuple[Face, bool]  # the face and the cover that he has
    ours: tuple[Face, bool]


class Outlook:
    """A squad is judged as one model at its centre, and sight by one line."""

    reading: type[Aims] = Aims
    aim = staticmethod(at_most_harm)
    zeal, wariness = 1.0, 1.0  # how much the mission counts, and the enemy's fire

    def __init__(self, state: State, unit: Unit) -> None:
        self.state, self.unit, self.aims = state, unit, self.reading(state, unit)
        self._foes = state.foes(unit)
        self._middles = {foe.id: replace(foe.base, at=foe.centre) for foe in self._foes}
        infantry = [each for each in state.in_play if each.sheet.is_infantry]
        self._ignoring = {foe.id: state.slots(unit, foe, *infantry) for foe in self._foes}
        self._melees = {foe.id: self.melee(foe) for foe in self._foes}
        self._shot = cache(self._worth_of_shot)
        self._footing = footing_of(state, unit, unit.base)
        self._drawn = self.wariness * FIRE_DRAWN / math.sqrt(len(state.army(unit.side)))

    def melee(self, foe: Unit) -> float:
        return melee_gain(self.state, self.unit, foe)

    def posed(self, point: Point) -> Base | None:
        """With its front to the worst of the enemy. None if there is no room."""
        pulls = [offset((0, 0), heading(point, foe.centre), self._menace(foe)) for foe in self._foes]
        facing = round(heading((0, 0), (sum(x for x, _ in pulls), sum(y for _, y in pulls))))
        return next(self._footing.stands(point, facing), None)

    def score(self, base: Base, doing: Activation | None = None) -> float:
        """Of ending there, with the shots that `doing` leaves it."""
        return sum(self.merits(base, doing).values())

    def reason_for(self, base: Base, doing: Activation, here: Base) -> str:
        """The way in which it is most the better for going there."""
        gained, had = self.merits(base, doing), self.merits(here, Activation(self.unit.id))
        best = max(gained, key=lambda merit: gained[merit] - had[merit])
        return best if gained[best] > had[best] else "is no better off there"

    def merits(self, base: Base, doing: Activation | None) -> dict[str, float]:
        """The parts of a score, each under the reason that it would give."""
        prospects = list(self._prospects(base))
        later = self._fire(prospects, Activation(self.unit.id)) + max(
            map(self._promise, prospects), default=0.0
        )
        threats = sum(
            self._peril(each) for each in prospects if rounds_left(self.state) or not each.foe.has_acted
        )
        return {
            "has better shots from there": self._fire(prospects, doing) if doing else 0.0,
            "is better placed for the next round": NEXT_ROUND * later * bool(rounds_left(self.state)),
            "draws less fire there, or fewer charges": -self._drawn * threats,
            "keeps clear of a vehicle that may explode": -self._blasts(base),
            f"gets nearer {self.aims.goal}": self.zeal * self.aims.score(base),
        }

    def _prospects(self, base: Base) -> Iterator[Prospect]:
        table, hull = self.state.table, self.unit.standing({next(iter(self.unit.bases)): base}).hull
        is_sheltered = sight.has_cover(table, self.unit, base, 0.0, is_screened=False)
        for foe in self._foes:
            middle = self._middles[foe.id]
            hidden = glimpse_of(table, base, middle, middle.at, self._ignoring[foe.id], WOOD_DEPTH).hidden
            his = foe.hull.face_toward(base.at) if foe.sheet.is_vehicle else Face.FRONT
            ours = hull.face_toward(middle.at) if self.unit.sheet.is_vehicle else Face.FRONT
            cover = sight.has_cover(table, foe, middle, hidden, hidden >= COVERED)
            yield Prospect(foe, gap(base, middle), hidden < EYE, (his, cover), (ours, is_sheltered))

    def _fire(self, prospects: list[Prospect], doing: Activation) -> float:
        """Each gun at its best target."""
        unit, targets = (
            self.unit,
            [each for each in prospects if each.is_seen and not self.state.binders(each.foe)],
        )
        gains = [
            max(
                (
                    self._shot(unit.id, at, doing.pace, each.foe.id, *each.his)
                    for each in targets
                    if each.inches <= gun.range
                ),
                default=0.0,
            )
            for at, gun in unit.weapons.items()
            if gun.is_gun and not shooting.is_too_heavy(unit, at, doing.pace)
        ]
        return sum(sorted(gains, reverse=True)[: shooting.weapons_allowed(unit, doing)])

    def _promise(self, prospect: Prospect) -> float:
        if not (reach := charging.charge_range(self.unit)):
            return 0.0
        return max(0.0, self._melees[prospect.foe.id]) * math.pow(FAR_OFF, max(0.0, prospect.inches - reach))

    def _peril(self, prospect: Prospect) -> float:
        foe = prospect.foe
        guns = (
            at
            for at, gun in foe.weapons.items()
            if prospect.inches <= gun.range + foe.movement and gun.is_gun
        )
        fire = sum(self._shot(foe.id, at, Pace.STANDS, self.unit.id, *prospect.ours) for at in guns)
        charge = -self._melees[foe.id] * (prospect.inches <= charging.charge_range(foe))
        return max(fire, charge) * (1.0 if prospect.is_seen else 0.3) * (not self.state.binders(foe))

    def _blasts(self, base: Base) -> float:
        others = (each for each in self.state.in_play if each.id != self.unit.id)
        return sum(blast_risk(self.state, each, self.unit, gap(base, each.base)) for each in others)

    def _menace(self, foe: Unit) -> float:
        guns = (at for at, gun in foe.weapons.items() if gun.is_gun)
        fire = sum(self._shot(foe.id, at, Pace.STANDS, self.unit.id, Face.LEFT, False) for at in guns)
        return 1 + max(fire, -self._melees[foe.id])

    def _worth_of_shot(self, by: int, weapon: int, pace: Pace, at: int, face: Face, cover: bool) -> float:
        unit, target = self.state.units[by], self.state.units[at]
        volley = shooting.volley_of(unit, weapon, len(unit.bearers(weapon)), pace, cover)
        return harm_worth(self.state, [volley], Victim(at, target.sheet, target.wounds, face, cover))
