"""A side's blows and defences while they are being declared."""

from collections.abc import Mapping

from msgspec.structs import replace

from game.engine.requests import Choose, Refusal, refusal_of
from game.rules.hex.declaring import Intention, has_a_say, intention_for
from game.rules.hex.evidence import Opening
from game.rules.hex.orders import Attack, Blow, Declaration, Declarations
from game.rules.hex.pieces import Horse, Man, Piece
from game.rules.hex.state import State
from game.table.hexes import Hex
from game.ui.hex.figures import piece_in
from game.ui.hex.hand import Hand
from game.ui.table.pointer import Gesture

# With none picked, a click makes the first of these that is allowed.
USUAL_ATTACKS = (Attack.NORMAL, Attack.SHORT, Attack.STOMP, Attack.KICK, Attack.RAM)


class Declarer(Hand[Declaration]):
    """`picked` is the attack for the next click."""

    def __init__(self, state: State, choose: Choose) -> None:
        men = state.men(choose.side)
        super().__init__(state, choose, [man for man in men if has_a_say(state, man)] or men)
        self.picked: Attack | None = None

    @property
    def draft(self) -> object:
        return super().draft, self.picked

    def answer_with(self, orders: Mapping[int, Declaration]) -> Declarations:
        return Declarations(tuple(orders.values()))

    def declaration_of(self, man: Man) -> Declaration:
        return self.orders.get(man.id, Declaration(man.id))

    def intention_of(self, man: Man) -> Intention:
        return intention_for(self.state, self.declaration_of(man))

    def openings(self, man: Man) -> dict[int, Opening]:
        """By target. His own stands for his horse's too."""
        own = (
            each for striker in (man.horse, man.id) for each in self.state.openings if each.striker == striker
        )
        return dict(
            sorted({each.target: each for each in own if self.state.pieces[each.target].is_fighting}.items())
        )

    def meetings(self, man: Man) -> dict[int, Opening]:
        """By the horse or footman, so that a horse and its rider are shown in one place: the rider's."""
        horses_first = sorted(
            self.openings(man).items(), key=lambda each: isinstance(self.state.pieces[each[0]], Man)
        )
        return {self.state.carrier(self.state.pieces[id]).id: opening for id, opening in horses_first}

    def meeting(self, man: Man, target: Piece) -> Opening:
        return self.meetings(man)[self.state.carrier(target).id]

    def hexes_of(self, man: Man, target: Piece) -> tuple[Hex, ...]:
        """Where he met it. A rider has the hex of his horse's body, and the horse that of its head."""
        pose = self.meeting(man, target).target_pose
        if isinstance(target, Horse):
            return (pose.ahead,) if target.rider is not None else target.hexes_in(pose)
        return (pose.at,)

    def target_at(self, at: Hex) -> Piece | None:
        """A foe where he was met, or else where he stands."""
        if man := self.selected:
            for id in self.openings(man):
                if at in self.hexes_of(man, self.state.pieces[id]):
                    return self.state.pieces[id]
        piece = piece_in(self.state, at)
        return piece if piece and piece.side != self.choose.side else None

    def with_blow(self, man: Man, target: int, attack: Attack) -> Declaration:
        """A stroke takes the place of a dodge."""
        was = self.declaration_of(man)
        return replace(was, blows=(*was.blows, Blow(target, attack)), dodge=was.dodge and attack.by_horse)

    def refusal(self, man: Man, target: int, attack: Attack) -> Refusal | None:
        return refusal_of(intention_for, self.state, self.with_blow(man, target, attack))

    def bar_to(self, man: Man, attack: Attack) -> Refusal | None:
        """Why he can make such an attack on nobody."""
        targets = self.openings(man) or [foe.id for foe in self.state.men(1 - man.side)]
        refusals = [self.refusal(man, target, attack) for target in targets]
        return refusals[0] if refusals and all(refusals) else None

    def attack_on(self, man: Man, target: int) -> Attack:
        allowed = (attack for attack in USUAL_ATTACKS if not self.refusal(man, target, attack))
        return self.picked or next(allowed, Attack.NORMAL)

    def pick(self, man: Man, attack: Attack) -> None:
        if attack is not self.picked and (refusal := self.bar_to(man, attack)):
            raise refusal
        self.picked = None if attack is self.picked else attack

    def strike(self, man: Man, target: int) -> None:
        """When he has nothing left to strike with, the next man is taken up."""
        self.put(self.with_blow(man, target, self.attack_on(man, target)))
        self.picked = None
        if self.waiting and all(self.bar_to(man, attack) for attack in Attack):
            self.selected = self.waiting[0]

    def click(self, gesture: Gesture) -> None:
        at = self.state.board.hex_at(gesture.at)
        target, own = self.target_at(at), self.own_at(at)
        if gesture.secondary:
            self.undo()
        elif target and self.selected and own in (None, self.selected):
            self.strike(self.selected, target.id)
        elif own:
            self.select(own)

    def select(self, man: Man) -> None:
        """What was picked for one man may be no attack of the next's."""
        self.selected, self.picked = man, None

    def put(self, declaration: Declaration) -> None:
        self.give(self.orders | {declaration.fighter: declaration})

    def defending(self, man: Man, dodge: bool) -> Declaration:
        """With all his own actions. His horse's blows stand."""
        blows = tuple(blow for blow in self.declaration_of(man).blows if blow.attack.by_horse)
        return Declaration(man.id, blows, dodge=dodge)

    def less_a_blow(self, man: Man) -> Declaration:
        was = self.declaration_of(man)
        return replace(was, blows=was.blows[:-1], dodge=was.dodge and bool(was.blows))
