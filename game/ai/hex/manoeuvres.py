"""The veteran's plots. It works out what each foe might do, and then what each of its own men should."""

from collections.abc import Iterator
from functools import cache
from random import Random

import numpy as np
from msgspec.structs import replace

from game.ai.chooser import Candidate
from game.ai.hex.encounters import collides
from game.ai.hex.moves import STANDING, Moves, is_wild, open_moves, plain_moves, unsteered
from game.ai.hex.repertoire import Array, Tracks
from game.ai.hex.weighing import Guess, Scales
from game.rules.hex.orders import Plot, Plots
from game.rules.hex.pieces import Bridle, Horse, Man
from game.rules.hex.plotting import Course, can_hold, course_for, horses_to_mount
from game.rules.hex.state import State
from game.rules.hex.together import play_out
from game.table.hexes import steps_between

OWN_PATHS, FOES_PATHS = 200, 60  # sampled for a man, beside the plain ones
FOES_MINDED = 4  # the nearest
GUESSES = 8  # of a foe's better moves
THOUGHTLESS = 0.35  # the chance that a foe stands, or goes straight on
IDLE = 0.45  # the further chance that he stands, if he chose to in the last phase
WHIM, FOES_WHIM = 0.04, 0.3  # of a man's stake: moves as near as this are taken for equals
TRIES = 8  # of a man's best moves, to find one that the rules say runs into no friend
SHOWN_AT = (0.0, 0.1, 0.5)  # how far down his other moves lie those that are kept, to explain the choice


def plots(council: "Council", side: int) -> Candidate:
    chosen = list(council.plots(side))
    given = tuple(each.answer for each in chosen if isinstance(each.answer, Plot))
    men = (council.state.man(plot.fighter) for plot in given)
    return Candidate(
        Plots(given),
        sum(each.score for each in chosen),
        "; ".join(f"{man.name}: {each.reason}" for man, each in zip(men, chosen, strict=True)),
        tuple(chosen),
    )


class Council:
    def __init__(self, state: State, luck: Random, scales: Scales) -> None:
        self._state, self._luck, self._scales = state, luck, scales
        self._plain_guess, self._guess = cache(self._thoughtless), cache(self._thoughtful)
        self._tracks = {piece.id: unsteered(state, piece) for piece in state.on_board()}
        self._courses: list[Course] = []

    @property
    def state(self) -> State:
        return self._state

    def plots(self, side: int) -> Iterator[Candidate]:
        """Those nearest the foe choose first, and the rest keep out of their way."""
        state = self._state
        men = [man for man in state.men(side) if not man.is_down and state.men(1 - side)]
        for man in sorted(men, key=lambda man: self._apart(man, self._foes(man)[0])):
            guesses = [self._guess(foe) for foe in self._foes(man)]
            best = max(
                [self._move(man, guesses), *self._mountings(man, guesses)], key=lambda each: each.score
            )
            assert isinstance(best.answer, Plot)
            self._courses.append(course_for(state, best.answer))
            yield best

    def _move(self, man: Man, guesses: list[Guess]) -> Candidate:
        moves = self._armed(self._clear_of_friends(open_moves(self._state, man, OWN_PATHS, self._luck)))
        merits = self._scales.merits(moves, guesses)
        scores = merits.total + self._whims(moves, WHIM)
        ranked = np.argsort(-scores, kind="stable").tolist()
        row = next((row for row in ranked[:TRIES] if self._is_clear(moves.plot(row))), None)
        if row is None:
            return Candidate(Plot(man.id), float(scores.min()), "to let a friend by")
        self._tracks[moves.carrier.id] = moves.rows([row]).tracks
        plot = self._bridled(moves.rows([row]), guesses)
        worse = ranked[ranked.index(row) + 1 :]
        others = dict.fromkeys(worse[int(share * len(worse))] for share in SHOWN_AT if worse)
        passed_over = (
            Candidate(moves.plot(each), float(scores[each]), merits.reason(each)) for each in others
        )
        return Candidate(plot, float(scores[row]), merits.reason(row), passed_over=tuple(passed_over))

    def _bridled(self, move: Moves, guesses: list[Guess]) -> Plot:
        """With whichever hand suits the move."""
        plot = move.plot(0)
        if not move.is_mounted:
            return plot
        hands = (hand for hand in Bridle if can_hold(move.man, hand))
        moves = move.with_grips([self._grip(Plot(plot.fighter, "", hand, plot.weapon)) for hand in hands])
        return moves.plot(int(self._scales.merits(moves, guesses).total.argmax()))

    def _mountings(self, man: Man, guesses: list[Guess]) -> Iterator[Candidate]:
        taken = [course.mounts for course in self._courses]
        for horse in horses_to_mount(self._state, man):
            if horse.id not in taken and (worth := self._scales.worth_of_mounting(man, horse)):
                plot = Plot(man.id, mount=horse.id)
                standing = (
                    plain_moves(self._state, man).rows([STANDING]).with_grips([replace(man, busy=True)])
                )
                merits = self._scales.merits(standing, guesses)
                score = worth + float((merits.total - merits.to_remount)[0])
                yield Candidate(plot, score, "to mount")

    def _thoughtless(self, foe: Man) -> Guess:
        moves = plain_moves(self._state, foe)
        return Guess(moves, np.full(len(moves.grip), 1 / len(moves.grip)))

    def _thoughtful(self, foe: Man) -> Guess:
        """Mostly, some of the moves that would serve him well if our men gave theirs no thought."""
        plain = self._plain_guess(foe)
        if len(plain.chances) == 1:
            return plain
        moves = self._armed(open_moves(self._state, foe, FOES_PATHS, self._luck))
        merits = self._scales.merits(moves, [self._plain_guess(man) for man in self._foes(foe)])
        best = moves.rows(np.argsort(-merits.total - self._whims(moves, FOES_WHIM), kind="stable")[:GUESSES])
        tracks = Tracks(*map(np.concatenate, zip(plain.moves.tracks, best.tracks, strict=True)))
        both = best._replace(grip=np.concatenate([plain.moves.grip, best.grip]), tracks=tracks)
        each = np.full(len(best.grip), (1 - THOUGHTLESS) / len(best.grip))
        chances = np.concatenate([THOUGHTLESS * plain.chances, each])
        if self._state.phase > 1 and not moves.carrier.speed and not moves.carrier.halted:
            chances *= 1 - IDLE
            chances[STANDING] += IDLE
        return Guess(both, chances)

    def _armed(self, moves: Moves) -> Moves:
        """With each of his weapons, the one in hand first."""
        man = moves.man
        return moves.with_grips([self._grip(Plot(man.id, weapon=weapon.id)) for weapon in man.weapons])

    def _grip(self, plot: Plot) -> Man:
        return course_for(self._state, plot).man

    def _clear_of_friends(self, moves: Moves) -> Moves:
        """And of loose horses. A friend who has yet to choose is taken to stand."""
        hits = np.zeros(len(moves.grip), bool)
        for piece in self._state.on_board():
            is_loose = isinstance(piece, Horse) and piece.rider is None
            if piece.id != moves.carrier.id and (is_loose or piece.side == moves.man.side):
                hits |= collides(moves, self._tracks[piece.id], isinstance(piece, Horse))
        return moves if hits.all() else moves.rows(~hits)

    def _is_clear(self, plot: Plot) -> bool:
        """The sketch looks only now and then, so the rules play the move out with those of his friends."""
        course = course_for(self._state, plot)
        own = course.carrier
        friends = [each for each in self._state.on_board() if each.side == own.side]
        if len(friends) == 1 or is_wild(own):
            return True
        paths = {each.carrier.id: each.path for each in (*self._courses, course)}
        foes = (replace(each, pose=None) for each in self._state.on_board() if each.side != own.side)
        stops = play_out(self._state.put(*foes), paths).stops
        return own.id not in stops and all(stop.piece != own.id or not plot.path for stop in stops.values())

    def _whims(self, moves: Moves, size: float) -> Array:
        draws = np.frombuffer(self._luck.randbytes(len(moves.grip)), np.uint8) / 256
        return draws * size * self._scales.stake(moves.man, self._foes(moves.man)[0])

    def _foes(self, man: Man) -> list[Man]:
        return sorted(self._state.men(1 - man.side), key=lambda foe: self._apart(man, foe))[:FOES_MINDED]

    def _apart(self, one: Man, other: Man) -> int:
        return steps_between(self._state.carrier(one).placed.at, self._state.carrier(other).placed.at)
