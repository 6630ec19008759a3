"""What is drawn on the board while blows are declared, and the odds of one."""

from collections.abc import Iterator

from msgspec.structs import replace
from pygame import FRect

from game.rules.common.words import counted
from game.rules.hex.actions import COSTS
from game.rules.hex.blows import defence_of, strike_for
from game.rules.hex.declaring import Aimed, intention_for, is_allowed, threats_to
from game.rules.hex.forecasts import Result, harm_odds, result_odds
from game.rules.hex.orders import Attack, Declaration
from game.rules.hex.pieces import Horse, Man, Piece
from game.rules.hex.state import State
from game.rules.hex.striking import Defence, Strike, roll_to_hit
from game.table.hexes import WIDTH
from game.ui import hud
from game.ui.hex import marks
from game.ui.hex.declarer import Declarer
from game.ui.hex.figures import figure_of, ghost_of, pair_of
from game.ui.hex.guides import Guides, caption
from game.ui.kit import palette
from game.ui.table.labelling import Label, round_base
from game.ui.table.marks import Mark, Ring

AT_HORSE = "#9fe6d0"
LIT, UNLIT = (0.35, 3.5), (0.08, 2.4)  # the opacity and the outline of a target's hex
RESULTS = {
    Result.MISSED: ("Misses", "#5f5a50"),
    Result.UNHARMED: ("No harm", "#948c7a"),
    Result.WOUNDED: ("Wounded", "#fbf6e4"),
    Result.KNOCKED_DOWN: ("Knocked down", "#f2cd72"),
    Result.OUT: ("Knocked out", "#e0523e"),
}
IF_HE = {Defence.PARRY: "If he parries", Defence.DODGE: "If he dodges", Defence.UNDEFENDED: "No defence"}


def blow_guides(declarer: Declarer, man: Man, pointed_at: Piece | None) -> Guides:
    state, board, own = declarer.state, declarer.state.board, declarer.state.carrier(man)
    meetings = declarer.meetings(man)
    ghosts, passed = [], {id: each for id, each in meetings.items() if each.passing}
    pose = next(iter(passed.values())).pose if len(passed) == len(meetings) == 1 else own.placed
    found: list[Mark | Label] = [marks.front_arc(board, pose, man.weapon, palette.WHITE)]
    for id, opening in passed.items():
        then = ghost_of(state, state.pieces[id], opening.target_pose)
        ghosts += [then] * (opening.target_pose != state.pieces[id].pose)
        if opening.pose != own.pose and (
            len(passed) == 1 or (pointed_at and state.carrier(pointed_at).id == id)
        ):
            ghosts.append(ghost_of(state, man, opening.pose))
        found.append(caption("In passing", palette.CHARGE, "", round_base(then.base)))
    for target in (state.pieces[id] for id in declarer.openings(man)):
        colour, hexes = (
            AT_HORSE if isinstance(target, Horse) else palette.CHARGE,
            declarer.hexes_of(man, target),
        )
        found.append(
            marks.Highlight(board, frozenset(hexes), colour, *(LIT if target is pointed_at else UNLIT))
        )
        if all(pair_of(state, target)):
            anchor = FRect(board.centre(hexes[0]), (0, 0)).inflate(WIDTH, WIDTH)
            found.append(caption(kind_of(target).capitalize(), colour, "", [anchor]))
    threats = (figure_of(state, state.pieces[each.striker]) for each in threats_to(state, man))
    found += (Ring(figure.base, palette.BAD, dashed=True) for figure in threats)
    return Guides([*found, *_declared(declarer)], ghosts)


def _declared(declarer: Declarer) -> Iterator[Mark | Label]:
    state = declarer.state
    for man in (state.man(id) for id in declarer.orders):
        intention = declarer.intention_of(man)
        for target in (state.pieces[blow.opening.target] for blow in intention.blows):
            yield marks.thrust(
                state.board, declarer.meeting(man, target), declarer.hexes_of(man, target)[0], palette.WHITE
            )
        if intention.dodges:
            yield caption("Dodges", palette.MOVE, "dodge", round_base(figure_of(state, man).base))


def kind_of(target: Piece) -> str:
    return "horse" if isinstance(target, Horse) else "on foot" if target.horse is None else "rider"


def deed_of(blow: Aimed) -> str:
    if blow.charging:
        return "Charge"
    return blow.attack.capitalize() + ("" if blow.attack.by_horse else " stroke")


def strikes_possible(state: State, man: Man, blow: Aimed) -> list[Strike]:
    """One for each defence that the rules would let the target put up. What he has declared is not known."""
    target = state.pieces[blow.opening.target]
    guises: list[Piece] = [target]
    if isinstance(target, Man):
        choices = (
            Declaration(target.id),
            Declaration(target.id, dodge=True),
            Declaration(target.id, parries=0),
        )
        intentions = (intention_for(state, each) for each in choices if is_allowed(state, each))
        guises = [replace(target, parries=each.parries, dodging=each.dodges) for each in intentions]
    strikes = {strike_for(state, man, blow, defence_of(guise, blow.opening)) for guise in guises}
    return sorted(strikes, key=lambda strike: list(Defence).index(strike.defence))


def forecast_of(declarer: Declarer, man: Man, target: Piece, attack: Attack) -> hud.Forecast:
    """It is not yet placed. Raises a `Refusal` if the blow is not allowed."""
    state = declarer.state
    blow = intention_for(state, declarer.with_blow(man, target.id, attack)).blows[-1]
    strikes = strikes_possible(state, man, blow)
    force, victim = strikes[0].force, strikes[0].victim
    remarks = [remark.label for remark in strikes[0].remarks if not (force and remark.label == force.label)]
    if force:
        armour = state.tables.armour.of(victim.armour, force.blunt)
        stroke = {Attack.SHORT: ", halved,", Attack.LONG: ", doubled,"}.get(force.attack, "")
        remarks.insert(0, f"{force.label}: {force.impact}{stroke} against armour {armour}")
    bars = tuple(_bar(state, strike, IF_HE[strike.defence] if len(strikes) > 1 else "") for strike in strikes)
    note = f"{kind_of(target).capitalize()} · {counted(COSTS[attack], 'action')}"
    return hud.Forecast(
        f"{deed_of(blow)} at {target.name}", (0, 0), bars, target.side, note, (" · ".join(remarks),)
    )


def _bar(state: State, strike: Strike, defence: str) -> hud.OddsBar:
    odds, to_hit = result_odds(state.tables, strike), roll_to_hit(state.tables, strike)
    harms = harm_odds(state.tables, strike).outcomes.items()
    mean = float(sum(harm.damage * chance for harm, chance in harms if harm))
    words = [
        defence,
        to_hit.reading.needs(to_hit.bonus),
        f"mean damage {mean:.1f}" if strike.force else "",
    ]
    return hud.OddsBar.of(" · ".join(filter(None, words)), odds, RESULTS)
