"""A round of one combat, up to its last blow."""

from collections import Counter
from collections.abc import Iterator
from operator import gt

from msgspec.structs import replace

from game.engine.requests import Choose, Option, Step
from game.rules.battle import blows, casualties, challenges, lining_up
from game.rules.battle.allocating import allocate, attacks_of, marks_for
from game.rules.battle.blows import Part, Striker
from game.rules.battle.catalogue import Role, Slot, Trait
from game.rules.battle.contact import close_up, combat_of
from game.rules.battle.pieces import Mark, Piece
from game.rules.battle.state import Do, Fight, State, task
from game.rules.battle.wounding import Toll, Victim, protection, victim
from game.rules.common.words import counted

ROUND = (Do.CHALLENGE, Do.REVEAL, Do.TAKE_UP_ARMS, Do.LINE_UP, Do.RESULT, Do.CLOSE_COMBAT)


def combats(state: State) -> list[int]:
    """A unit of each."""
    return sorted({combat_of(state, state.units[contact.unit])[0].id for contact in state.contacts})


def open_combat(state: State, id: int) -> Step[State]:
    unit = state.units[id]
    pieces = tuple(member.id for each in combat_of(state, unit) for member in each.members)
    duel = next((duel for duel in state.duels if duel.challenger in pieces), None)
    text = "{who} fight[s] {whom}."
    state = yield from state.after(
        "battle.melee", id, text, *state.contacts_of(unit), whom=state.opponents(unit)[0].id
    )
    return replace(state, fight=Fight(pieces, duel=duel)).next_up(map(task, ROUND))


def take_up_arms(state: State) -> Step[State]:
    """Each character with more than his hand weapon chooses again in every round."""
    for piece in [each for unit in state.fighters for each in unit.characters if not each.has(Mark.RETIRED)]:
        weapons = piece.kit.in_slot(Slot.MELEE)
        if len(weapons) > 1:
            options, held = tuple(Option(each.id, each.name) for each in weapons), weapons[piece.wielding].id
            prompt = "Which weapon does {who} use in this round?"
            idle = not _might_change(state, piece)
            answer = yield Choose(
                "character.hand-weapon", piece.side, prompt, held, options, who=piece.id, idle=idle
            )
            if answer != held:
                armed = replace(piece, wielding=[each.id for each in weapons].index(answer))
                text = f"{{who}} changes to his {weapons[armed.wielding].name.lower()}."
                state = yield from state.after("character.hand-weapon", piece.id, text, armed)
    return state


def line_up(state: State) -> Step[State]:
    for rider in [each for unit in state.fighters for each in lining_up.masked_by_riders(state, unit)]:
        text = "No spear of the second rank strikes past {who}, who is mounted."
        state = yield from state.after("character.second-rank", rider.id, text)
    state = replace(state, fight=replace(state.combat, reaches=tuple(lining_up.reaches(state))))
    pieces = list(_in_reach(state))
    chariots = (each for each in pieces if mark_of_impact(state, each) is not None)
    hastes = sorted(
        {striker.haste for piece in pieces for striker in strikers_of(state, piece)}, reverse=True
    )
    return state.next_up(
        [*(task(Do.IMPACT, each.id) for each in chariots), *(task(Do.STRIKE, each) for each in hastes)]
    )


def mark_of_impact(state: State, piece: Piece) -> int | None:
    """A charging chariot's impact hits fall where its crew would strike."""
    if piece.role is not Role.CHARIOT or not piece.has(Mark.CHARGED) or not piece.is_in_play:
        return None
    reach = [target for each in state.combat.reaches if each.piece == piece.id for target in each.targets]
    return next(iter(marks_for(state, Part.CREW, reach)), None)


def impact(state: State, id: int) -> Step[State]:
    chariot = state.pieces[id]
    if (mark := mark_of_impact(state, chariot)) is None:
        return state
    toll = yield from blows.impact(id, chariot.profile.strength, victim_in(state, mark))
    return (yield from _count(state, chariot, toll))


def strike(state: State, haste: int) -> Step[State]:
    """All who are equally quick strike at once, so none of them is stopped by another's blows."""
    declared = []
    for piece in _in_reach(state):
        for striker in strikers_of(state, piece):
            if striker.haste == haste and (attacks := attacks_of(state, striker)):
                declared.append((piece, striker, (yield from allocate(state, striker, attacks))))
    victims = {id: victim_in(state, id) for _, _, dealt in declared for id in dealt}
    for piece, striker, dealt in declared:
        for id, count in dealt.items():
            if state.pieces[id].is_in_play or _is_worth_overkilling(state, id):
                target = replace(victims[id], wounds=state.pieces[id].wounds)
                state = yield from _count(state, piece, (yield from blows.strike(striker, target, count)))
    return state


def close_combat(state: State) -> Step[State]:
    members = (member for unit in state.fighters for member in unit.members)
    state = state.put(*(member.unmarked(Mark.RETIRED) for member in members if member.has(Mark.RETIRED)))
    state = state.put(*(member for unit in state.fighters for member in unit.marked(Mark.LOCKED)))
    return challenges.lapse((yield from close_up(replace(state, fight=None))))


def strikers_of(state: State, piece: Piece) -> Iterator[Striker]:
    return blows.strikers(piece, piece.mount is not None and state.pieces[piece.mount].kit.breed.is_monster)


def victim_in(state: State, id: int) -> Victim:
    piece = state.pieces[id]
    return victim(piece, state.unit_of(id).carrier_of(piece), in_melee=True)


def _might_change(state: State, piece: Piece) -> bool:
    """Whether any other weapon of his is better in some way, here and now. If not he need not be asked."""
    enemies = (each for unit in state.fighters if unit.camp != piece.camp for each in unit.members)
    faces_proof = any(each.kit.has(Trait.PROOF_AGAINST_MAGIC) for each in enemies)

    def merits(wielding: int) -> tuple[int, ...]:
        armed = replace(piece, wielding=wielding)
        own = next(each for each in strikers_of(state, armed) if each.part is Part.ITSELF)
        save = sum(each.value for each in protection(victim(armed, armed, in_melee=True)))
        return own.hit.strength, own.haste, save, not (faces_proof and own.hit.magic_weapon)

    held, weapons = merits(piece.wielding), range(len(piece.kit.in_slot(Slot.MELEE)))
    return any(any(map(gt, merits(other), held)) for other in weapons)


def _is_worth_overkilling(state: State, id: int) -> bool:
    """Blows that fall at the same moment as the one that killed a duellist."""
    return state.setting.options.overkill and id in state.combat.duelling


def _in_reach(state: State) -> Iterator[Piece]:
    pieces = (state.pieces[id] for id in dict.fromkeys(reach.piece for reach in state.combat.reaches))
    return (piece for piece in pieces if piece.is_in_play)


def _count(state: State, striker: Piece, toll: Toll) -> Step[State]:
    """Takes off the casualties, and scores them."""
    before = state.pieces[toll.piece]
    state = yield from casualties.apply(state, [toll], striker.id)
    fight, scored = state.combat, toll.wounds
    if toll.excess and toll.piece in fight.duelling:
        overkill = state.setting.options.overkill
        scored += toll.excess * overkill
        when = f"with {toll.wounds} W left" if toll.wounds else "more in the same moment"
        text = f"{{who}} took {counted(toll.wounds + toll.excess, 'wound')} {when}. "
        text += f"With overkill, that scores {scored}." if overkill else f"That scores only {scored}."
        state = yield from state.after("challenge.overkill", toll.piece, text)
    slain = before.count - state.pieces[toll.piece].count
    losses = Counter(dict(fight.losses)) + Counter({toll.piece: slain})
    wounds = (fight.wounds[0] + scored * (striker.camp == 0), fight.wounds[1] + scored * (striker.camp == 1))
    return replace(state, fight=replace(fight, losses=tuple(losses.items()), wounds=wounds))
