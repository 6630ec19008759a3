"""Which plots the rules allow."""

from collections.abc import Iterable
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from game.engine.requests import Choose, Refusal, literal
from game.files.names import slug
from game.rules.hex.actions import BRIDLE_COSTS, Actions, actions_of, top_speed
from game.rules.hex.evidence import Track
from game.rules.hex.orders import Plot, Plots
from game.rules.hex.paths import BACK, FORWARD, poses_along, run_after, spelt_out, turns_toward
from game.rules.hex.pieces import Bridle, Horse, Man, Piece
from game.rules.hex.state import State
from game.table.hexes import steps_between


class Course(Struct, frozen=True):
    """A plot that is allowed. `man` is as he will set out, and `carrier` is he or his horse, at its speed."""

    man: Man
    carrier: Piece
    path: str
    dismounts: bool = False
    mounts: int | None = None

    @property
    def track(self) -> Track:
        """If nothing stops it."""
        is_wild = isinstance(self.carrier, Horse) and self.carrier.is_wild
        return Track(self.carrier.id, tuple(poses_along(self.carrier.placed, self.path)), is_wild)

    @property
    def run(self) -> int:
        return run_after(self.carrier.run, self.path)

    @property
    def actions(self) -> Actions:
        return actions_of(self.man, self.carrier if isinstance(self.carrier, Horse) else None)


def request_for_plots(state: State, side: int) -> Choose:
    return Choose(
        "hex.phase",
        side,
        "Plot your moves.",
        Plots(),
        vet=partial(courses_for, state, side),
        shape=Plots,
        idle=all(man.is_down for man in state.men(side)),
    )


def courses_for(state: State, side: int, plots: object) -> list[Course]:
    """One for each of the side's men."""
    if not isinstance(plots, Plots):
        raise Refusal("hex.phase", "Moves are plotted first. Blows are declared after them.")
    check_own_men(state, side, (plot.fighter for plot in plots.men))
    given = {plot.fighter: plot for plot in plots.men}
    courses = [course_for(state, given.get(man.id, Plot(man.id))) for man in state.men(side)]
    wanted = [course.mounts for course in courses if course.mounts is not None]
    if len(set(wanted)) < len(wanted):
        raise Refusal("hex.skill-roll", "Two men cannot mount one horse.")
    return courses


def check_own_men(state: State, side: int, ids: Iterable[int]) -> None:
    waiting = {man.id for man in state.men(side)}
    for id in ids:
        if id not in waiting:
            raise Refusal(
                "hex.phase", "Each conscious man of this side has one order, and nobody else has any."
            )
        waiting.remove(id)


def course_for(state: State, plot: Plot) -> Course:
    man, path = state.man(plot.fighter), spelt_out(plot.path, plot.fighter)
    changes_seat = plot.dismount or plot.mount is not None
    if man.is_down and (path or changes_seat or plot.weapon):
        raise Refusal("hex.mishap", "{who} is down, and does nothing until he is up.", man.id)
    if changes_seat:
        _check_seat(state, man, plot, path)
    man = replace(_armed(man, plot.weapon), bridle=_bridle(man, plot), busy=changes_seat)
    horse = state.horse_of(man)
    if horse and horse.is_wild:
        if path:
            rule = "horse.bolt" if horse.is_bolting else "horse.control"
            raise Refusal(rule, "{whom} goes its own way in this phase.", man.id, horse.id)
        return Course(man, replace(horse, speed=horse.distance), wild_path(horse))
    carrier = horse or man
    _check_path(state, man, carrier, path)
    carrier = replace(carrier, speed=len(path))
    return Course(carrier if isinstance(carrier, Man) else man, carrier, path, plot.dismount, plot.mount)


def wild_path(horse: Horse) -> str:
    """It wheels at no cost."""
    assert horse.course is not None
    return turns_toward(horse.placed.facing, horse.course) + FORWARD * horse.distance


def _check_path(state: State, man: Man, carrier: Piece, path: str) -> None:
    most, usual = top_speed(carrier), carrier.combat_speed
    if len(path) > most:
        why = "that is top speed" if most > usual else "he needs a phase at that speed to get under way"
        raise Refusal("hex.move", f"{{who}} can go only {most}, not {len(path)}: {why}.", man.id)
    if BACK in path and len(path) > usual:
        raise Refusal("hex.move", f"{{who}} can step back only at a speed of {usual} or less.", man.id)
    poses = tuple(poses_along(carrier.placed, path))
    if not all(state.board.holds(at) for pose in poses for at in carrier.hexes_in(pose)):
        evidence = (Track(carrier.id, poses),)
        raise Refusal("hex.mishap", "{who} may not plot a way off the map.", man.id, evidence=evidence)


def _check_seat(state: State, man: Man, plot: Plot, path: str) -> None:
    if path or (plot.dismount and plot.mount is not None):
        raise Refusal("hex.skill-roll", "Mounting or dismounting takes {who} the whole phase.", man.id)
    horse = state.horse_of(man)
    if plot.dismount:
        if horse is None:
            raise Refusal("hex.skill-roll", "{who} is on foot already.", man.id)
        if horse.is_wild:
            raise Refusal(
                "horse.control", "{who} cannot dismount while {whom} is out of control.", man.id, horse.id
            )
    elif plot.mount not in [each.id for each in horses_to_mount(state, man)]:
        raise Refusal(
            "hex.skill-roll",
            "{who} can mount only a calm, riderless horse of his side that is next to him.",
            man.id,
        )


def horses_to_mount(state: State, man: Man) -> list[Horse]:
    horses = (piece for piece in state.on_board() if isinstance(piece, Horse) and piece.side == man.side)
    return [
        horse
        for horse in horses
        if man.pose and horse.rider is None and not horse.frightened
        if any(steps_between(man.placed.at, at) == 1 for at in horse.hexes)
    ]


def _armed(man: Man, wanted: str) -> Man:
    if slug(wanted) in ("", man.weapon.id):
        return man
    weapons = tuple(sorted(man.weapons, key=lambda weapon: weapon.id != slug(wanted)))
    if weapons == man.weapons:
        raise Refusal("hex.stroke", f"{{who}} carries no {literal(wanted)}.", man.id)
    return replace(man, weapons=weapons, rearmed=True)


def _bridle(man: Man, plot: Plot) -> Bridle:
    if man.horse is None and plot.mount is None:
        if plot.bridle not in (None, Bridle.NONE):
            raise Refusal("horse.bridle", "{who} is on foot, and has no bridle to hold.", man.id)
        return Bridle.NONE
    if plot.bridle is None:
        return usual_bridle(man) if man.horse is None else man.bridle
    if not can_hold(man, plot.bridle):
        raise Refusal(
            "horse.bridle", f"{{who}} has too few {plot.bridle} actions to give the bridle.", man.id
        )
    return plot.bridle


def can_hold(man: Man, bridle: Bridle) -> bool:
    weapon, shield = BRIDLE_COSTS[bridle]
    return man.weapon_actions >= weapon and man.shield_actions >= shield


def usual_bridle(man: Man) -> Bridle:
    return next(bridle for bridle in Bridle if can_hold(man, bridle))
