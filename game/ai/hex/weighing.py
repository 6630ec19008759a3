"""What each of a man's moves is worth, against the moves that his foes are thought to make."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from game.ai.hex.arms import Mark, blow_worths, gains
from game.ai.hex.encounters import CHARGE, encounter
from game.ai.hex.moves import Moves, ways_of
from game.ai.hex.repertoire import Array
from game.ai.hex.ways import NO_WAY
from game.ai.hex.worth import caution, toll_of_a_jolt, worth_to_its_rider, worths
from game.ai.odds import chance_of
from game.rules.hex.actions import gets_under_way, jolts
from game.rules.hex.pieces import Horse, Man, Piece
from game.rules.hex.plotting import usual_bridle
from game.rules.hex.reach import CHARGE_RUN
from game.rules.hex.skills import control_roll
from game.rules.hex.state import State
from game.rules.hex.tables import Weapon
from game.table.hexes import DIRECTIONS, Hex, neighbour, span, steps_between

# Of the worth of a blow.
OTHER_FOES = 0.3  # that he could strike, beside the best of them
NEXT_BLOW = 0.6
A_PHASE_LATER = 0.6
NOT_IN_HAND = 0.8
# Of his stake, which is the worth of his best blow.
A_STEP_AWAY = 0.012
A_STEP_FROM_A_HORSE = 0.04
UNDER_WAY = 0.08
A_TURN = 0.008
REARMING = 0.06
A_BUMP, A_JOLT = 0.15, 1.0  # being stopped short: at a walk, and on a horse above its Combat Speed
SHELTER = 0.35
# Of a horse.
OUT_OF_CONTROL = 0.3

LEAST_STAKE = 0.005
BOLDEST = 4.0
PHASES_OF_PATIENCE = 10  # for which footmen would sooner have the riders come to them
ARMS_LENGTH = Weapon("hand", 1, "D6")


class Guess(NamedTuple):
    """A foe's likely moves, and the chance of each."""

    moves: Moves
    chances: Array

    @property
    def place(self) -> Hex:
        """Of the hexes that he may end in, the one nearest to all the rest."""
        ends = [self.moves.end(row) for row in range(len(self.chances))]
        return ends[int((self.moves.steps_from(ends) @ self.chances).argmin())]


class Merits(NamedTuple):
    """Each is a score for each move. Their names are the reasons that the veteran gives."""

    to_strike: Array
    to_keep_from_harm: Array
    to_close: Array
    to_build_a_charge: Array
    to_shelter: Array
    to_remount: Array
    to_keep_going: Array

    @property
    def total(self) -> Array:
        return np.asarray(sum(self))

    def reason(self, row: int) -> str:
        """The merit in which a move most outdoes the common run."""
        leads = [merit[row] - merit.mean() for merit in self]
        return self._fields[leads.index(max(leads))].replace("_", " ")


class Scales:
    def __init__(self, state: State, wariness: float = 1.0) -> None:
        self._state, self._worths, self._caution = state, worths(state), wariness * caution(state)
        self.stake, self._blows = cache(self._stake), cache(self._best_blows)

    def _stake(self, man: Man, foe: Man) -> float:
        return max(LEAST_STAKE, *(self._blows(man, weapon, foe).max() for weapon in man.weapons))

    def merits(self, moves: Moves, guesses: Sequence[Guess]) -> Merits:
        """The nearest foe is the first of the guesses."""
        man, foe = moves.man, guesses[0].moves.man
        stake, places = self.stake(man, foe), tuple(sorted(guess.place for guess in guesses))
        gain, loss, crashes, charges = self._meetings(moves, guesses)
        ends = moves.ends_on(ways_of(self._state, moves.carrier))
        runs = moves.tracks.run[:, -1] * (charges + crashes < 0.5)  # either of which spends a run
        closing, charging = self._prospects(moves, ends, runs, foe, places, stake)
        patience = self._patience(man, guesses)
        return Merits(
            gain,
            -self._caution * loss - crashes * self._crash_costs(moves, stake),
            np.where(charging > closing, closing.mean(), closing) * (1 - patience),
            np.where(charging > closing, charging - closing.mean(), 0.0) * (1 - patience),
            SHELTER * stake * patience * self._shelter(moves, guesses[0].place),
            self._remounting(moves, ends, guesses[0].place, stake),
            self._going(moves, stake),
        )

    def worth_of_mounting(self, man: Man, horse: Horse) -> float:
        """Nothing, for a horse that he could seldom control."""
        control = chance_of(
            control_roll(self._state.tables.skills, replace(man, bridle=usual_bridle(man)), horse)
        )
        return self._worths[man.id] * worth_to_its_rider(horse) * max(0.0, 2 * control - 1)

    def _meetings(self, moves: Moves, guesses: Sequence[Guess]) -> tuple[Array, Array, Array, Array]:
        """What he takes and what he loses, and the chances that he is stopped short and that he charges."""
        state = self._state
        best, gain, loss, crashes, charges = np.zeros((5, len(moves.grip)))
        for theirs, chances in guesses:
            if met := encounter(state.board, moves, theirs):
                taken = gains(state, self._worths, moves, theirs, met.chances)
                lost = gains(state, self._worths, theirs, moves, met.dangers.T).T
                boldness = self._boldness(moves.man, theirs.man)
                best, gain = np.maximum(best, taken @ chances), gain + taken @ chances
                loss += (lost / np.where(taken > 0, boldness, boldness**0.5)) @ chances
                crashes += met.crashes @ chances
                charges += (met.chances & CHARGE > 0) @ chances
        return best + OTHER_FOES * (gain - best), loss, crashes, charges

    def _boldness(self, man: Man, foe: Man) -> float:
        """An outmatched man gains nothing by running. He makes light of blows, if he can answer them."""
        return min(BOLDEST, max(1.0, self.stake(foe, man) / self.stake(man, foe)))

    def _crash_costs(self, moves: Moves, stake: float) -> Array:
        horse, speed = moves.carrier, moves.tracks.speed
        bump = A_BUMP * stake * (speed > 0)
        if not isinstance(horse, Horse):
            return np.asarray(bump)
        fall = toll_of_a_jolt(self._state.tables, moves.man, horse) * self._worths[moves.man.id]
        return np.where(jolts(speed, horse.combat_speed), A_JOLT * stake + fall, bump)

    def _prospects(
        self, moves: Moves, ends: Array, runs: Array, foe: Man, places: tuple[Hex, ...], stake: float
    ) -> tuple[Array, Array]:
        """The worth of his next blow, by how soon he can strike it: without a charge, and with one."""
        ways, pace = ways_of(self._state, moves.carrier), 2 * moves.carrier.combat_speed
        closing, charging = np.full((2, len(ends)), -np.inf)
        for weapon in moves.man.weapons:
            blows = self._blows(moves.man, weapon, foe)
            readiness = np.array([1.0 if man.weapon == weapon else NOT_IN_HAND for man in moves.grips])[
                moves.grip
            ]
            to_reach = ways.to_reach(ends, weapon, places)
            away = np.where(to_reach < NO_WAY, to_reach, moves.steps_from(places).min(axis=1))
            soon = NEXT_BLOW * readiness * blows[0] * A_PHASE_LATER ** (to_reach / pace)
            closing = np.maximum(closing, soon - A_STEP_AWAY * stake * away)
            if blows[1] > blows[0]:
                to_charge = ways.to_charge(ends, runs, weapon, places)
                soon = NEXT_BLOW * readiness * blows[1] * A_PHASE_LATER ** (to_charge / (2 * pace))
                charging = np.maximum(charging, soon - A_STEP_AWAY * stake * np.maximum(0, away - CHARGE_RUN))
        return closing, charging

    def _best_blows(self, man: Man, weapon: Weapon, foe: Man) -> Array:
        """The worth of his best with a weapon, and of his horse's: without a charge, and with one."""
        ready = replace(man, weapons=(weapon,), rearmed=False, busy=False, down_until=0)
        blows = blow_worths(self._state, self._worths, ready, 0, foe)
        at_the_man = blows[:, [Mark.GUARDED, Mark.OPEN]].mean(axis=1)
        return np.asarray(np.maximum(at_the_man, blows[:, Mark.HORSE]) + blows[:, Mark.AHEAD] / 2)

    def _patience(self, man: Man, guesses: Sequence[Guess]) -> float:
        if man.horse is not None or not guesses[0].moves.is_mounted or not self._state.board.walls:
            return 0.0
        return max(0.0, 1 - self._state.phase / PHASES_OF_PATIENCE)

    def _shelter(self, moves: Moves, foe: Hex) -> Array:
        """Whether each move ends close behind a wall, and facing it, as a foe sees it."""
        if moves.is_mounted:
            return np.zeros(len(moves.grip))
        here, tracks, ways = moves.carrier.placed.at, moves.tracks, ways_of(self._state, moves.carrier)
        toward = sorted(range(len(DIRECTIONS)), key=lambda way: span(neighbour(here, way), foe))[:2]
        walls = [ways.faces_a_wall[ways.index(tracks.q[:, -1], tracks.r[:, -1], way)] for way in toward]
        return np.asarray(np.mean(walls, axis=0) * np.where(np.isin(tracks.facing[:, -1], toward), 1, 0.5))

    def _remounting(self, moves: Moves, ends: Array, foe: Hex, stake: float) -> Array:
        """His side's nearest loose horse draws him. If it is nearer than the foe, it draws him more."""
        man, here = moves.man, moves.carrier.placed.at
        horses = (each for each in self._state.on_board() if isinstance(each, Horse))
        free = [it for it in horses if it.side == man.side and it.rider is None and not it.frightened]
        horse = min(free, key=lambda each: steps_between(here, each.placed.at), default=None)
        if moves.is_mounted or horse is None or not (worth := self.worth_of_mounting(man, horse)):
            return np.zeros(len(ends))
        steps = ways_of(self._state, man).to_reach(ends, ARMS_LENGTH, horse.hexes)
        phases = (steps > 0) + steps / (2 * man.combat_speed)
        is_nearer = steps_between(here, horse.placed.at) < steps_between(here, foe)
        return np.asarray(NEXT_BLOW * worth / (1 + phases) - is_nearer * A_STEP_FROM_A_HORSE * stake * steps)

    def _going(self, moves: Moves, stake: float) -> Array:
        """Keeping under way and in control, with no needless turn or change of weapon."""
        tracks, carrier = moves.tracks, moves.carrier
        merit = (
            UNDER_WAY * gets_under_way(tracks.speed, carrier.combat_speed) * moves.is_mounted
            - A_TURN * tracks.turns
        )
        grips = np.array(
            [REARMING * stake * man.rearmed + self._straying(man, carrier) for man in moves.grips]
        )
        return np.asarray(stake * merit - grips[moves.grip])

    def _straying(self, man: Man, horse: Piece) -> float:
        if not isinstance(horse, Horse):
            return 0.0
        control = chance_of(control_roll(self._state.tables.skills, man, horse))
        return (1 - control) * OUT_OF_CONTROL * self._worths[horse.id]
