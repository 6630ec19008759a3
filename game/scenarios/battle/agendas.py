"""What may be left to do in a turn that is taken up part of the way through."""

from collections.abc import Iterable

from game.rules.battle.catalogue import Trait
from game.rules.battle.melee import ROUND
from game.rules.battle.pieces import Mark
from game.rules.battle.state import Do, Phase, State, Task, task
from game.rules.battle.turns import rest_of_turn

OF_THE_TURN = (Do.ENTER, Do.END_TURN)
OF_NO_PIECE = (*OF_THE_TURN, Do.MUSTER, Do.DEPLOY, Do.FIRST_TURN, Do.BEGIN_TURN)
OF_A_FIGHT = (*ROUND, Do.IMPACT, Do.STRIKE, Do.BREAK_TEST, Do.ROUT)
AT_ANY_TIME = (Do.LEARN_SPELL, Do.TEST_MASTERLESS)
DUTIES = {
    Phase.START: (Do.KEEP_SPELL, Do.TERROR_NEAR),
    Phase.CHARGES: (Do.MUST_CHARGE, Do.ORDERS),
    Phase.MOVEMENT: (Do.RALLY, Do.COMPULSORY_MOVE, Do.MOVE_CHARGER, Do.ORDERS),
    Phase.SHOOTING: (Do.WILD_BREATH, Do.ORDERS),
    Phase.MELEE: (Do.OPEN_COMBAT, *OF_A_FIGHT),
}
# The types of each one's arguments, as a file has them: a name, or a number. The rest take one name.
SIGNATURES: dict[Do, tuple[type, ...]] = {
    **dict.fromkeys((Do.ORDERS, Do.ROUT, *ROUND), ()),
    Do.STRIKE: (int,),
    Do.BREAK_TEST: (str, int),
}


def signature(do: Do) -> tuple[type, ...]:
    return SIGNATURES.get(do, (str,))


def piece_of(job: Task) -> int | None:
    """The one that it names, if it does."""
    names_one = job.do not in OF_NO_PIECE and str in signature(job.do)
    return int(job.args[0]) if names_one else None


def due_in(state: State) -> list[Task]:
    """All that comes before the next phase."""
    return [job for job in state.agenda if job.do not in OF_THE_TURN]


def has_begun(state: State) -> bool:
    """Of its phase."""
    return task(Do.ENTER, state.phase.value) not in state.agenda


def agenda_of(phase: Phase, due: Iterable[Task], is_begun: bool) -> tuple[Task, ...]:
    return *due, *rest_of_turn(phase)[is_begun:]


def can_be_done(state: State, job: Task) -> bool:
    """A rule that looks for itself whether its unit is still there can always be."""
    if job.do not in (*AT_ANY_TIME, *(DUTIES.get(state.phase, ()) if has_begun(state) else ())):
        return False
    if job.do in OF_A_FIGHT and state.fight is None:
        return False
    if (id := piece_of(job)) is None:
        return True
    piece = state.pieces[id]
    match job.do:
        case Do.LEARN_SPELL:
            return piece.is_in_play and piece.kit.has(Trait.WIZARD) and not piece.spell
        case Do.KEEP_SPELL:
            return piece.has(Mark.ENCHANTED)
        case Do.MOVE_CHARGER:
            return any(each.unit == piece.id for each in state.charges)
        case Do.OPEN_COMBAT:
            return piece.stance is not None and state.is_engaged(state.units[piece.id])
        case Do.BREAK_TEST:
            return piece.stance is not None
    return True
