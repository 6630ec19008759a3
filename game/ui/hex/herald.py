"""How a fight on hexes is announced, and its result told."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.rules.common.words import counted
from game.rules.hex.pieces import Horse, Man, Piece, Standing
from game.rules.hex.ruleset import HEX
from game.rules.hex.state import State
from game.rules.ruleset import Rules
from game.scenarios.hex.scenario import Party
from game.scenarios.scenario import Force
from game.ui.hex.facts import title_of
from game.ui.hex.figures import look_of
from game.ui.screens.herald import Fortune, Gain, Parade

LOSSES = {Standing.OUT: "Knocked out", Standing.GONE: "Left the map"}


class HexHerald:
    rules: Rules[State] = HEX
    tally = "Damage"
    key_rules: tuple[str, ...] = ("hex.phase", "hex.move")
    first_steps = (
        "Plot a move for each man, and press Space. If anybody has come within reach, click your targets and "
        "press Space again: actions that are left over are parries. A rider is in the hex of his horse's "
        "body, and the horse is struck in the hex of its head."
    )

    def parade(self, force: Force, side: int) -> Parade:
        assert isinstance(force, Party)
        present = [piece for piece in force.pieces if piece.is_fighting]
        horses = {piece.rider: piece for piece in present if isinstance(piece, Horse)}
        men = sorted(
            (piece for piece in present if isinstance(piece, Man)), key=lambda man: man.horse is None
        )
        strength = f"{counted(len(men), 'fighter')}, {sum(man.horse is not None for man in men)} mounted"
        return Parade(strength, [(man.name, look_of(man, horses.get(man.id))) for man in men])

    def cause(self, state: State) -> str:
        assert state.outcome is not None
        if state.outcome.unfinished:
            return "Neither side had won"
        if (winner := state.outcome.winner) is None:
            return "The last fighter on each side was lost"
        losers = (piece for piece in state.pieces if isinstance(piece, Man) and piece.side != winner)
        is_flight = any(man.standing is Standing.GONE for man in losers)
        return "The last foe fell or left the map" if is_flight else "The last foe was knocked out"

    def fortunes(self, state: State, side: int) -> Sequence[Fortune]:
        own = [
            piece for piece in state.pieces if piece.side == side and piece.standing is not Standing.ABSENT
        ]
        return [_fortune(piece) for piece in sorted(own, key=lambda piece: isinstance(piece, Horse))]

    def gains(self, state: State, side: int) -> Sequence[Gain]:
        return ()


HERALD = HexHerald()


def _fortune(piece: Piece) -> Fortune:
    if isinstance(piece, Man):
        look, about = replace(look_of(piece, None), posture="standing"), f"Combat level {piece.combat}"
    else:
        look, about = look_of(None, piece), title_of(piece)
    fate = LOSSES.get(piece.standing, "Wounded" if piece.damage else "Unhurt")
    against = f"{piece.damage} damage against a KV of {piece.kv}" if piece.damage else ""
    return Fortune(look, piece.name, about, fate, piece.standing in LOSSES, str(piece.damage or ""), against)
