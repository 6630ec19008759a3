"""A hex sandbox with no window. Places are tiles."""

from contextlib import suppress

from game.ai import player_for
from game.engine.requests import Choose, Refusal
from game.files.places import MAPS
from game.scenarios.hex.roster import named
from game.scenarios.hex.workshop import WORKSHOP
from game.scenarios.sandbox.fields import SANDBOX, fields_in
from game.scenarios.sandbox.sources import FIELD, Source, source_at
from game.scenarios.sandbox.workshop import PLAY_ON, Handle
from tests.scenarios.sandbox.bench import Bench, random_value

POINTED, FLAT = WORKSHOP.bare_fields()


class HexBench(Bench):
    def __init__(self, source=POINTED, seed=1):
        source = (
            Source(FIELD, source, ruleset="hex") if source in (POINTED, FLAT) else source_at(MAPS / source)
        )
        self.match, self.game = source.loaded().begin(seed, is_deployed=True)

    def model(self, name):
        return named(self.state.pieces, name)

    def point(self, tile):
        return self.state.board.centre(self.state.board.hex_of(*tile))

    def tile_of(self, name):
        return self.state.board.tile_of(self.state.carrier(self.model(name)).placed.at)

    def add(self, key, at, side=0):
        return self.make(WORKSHOP.add(self.state, key, side, self.point(at)))

    def do(self, verb, name, *arguments):
        return self.make(getattr(WORKSHOP, verb)(self.state, Handle(self.model(name).id), *arguments))

    def set(self, name, key, value):
        return self.make(
            WORKSHOP.change(self.state, Handle(self.model(name).id) if name else None, key, value)
        )

    def play_at_random(self, answers):
        """A die is an answer too, so that it may stop between any two rules."""
        game = self.game
        players = [player_for("random", side, self.match.seed, self.match.ruleset) for side in (0, 1)]
        while (asked := game.pending) and (answers > 0 or not game.is_between_rules):
            answers -= 1
            if not isinstance(asked, Choose):
                game.throw()
            else:
                game.answer(
                    PLAY_ON if asked.rule == SANDBOX else players[asked.side].answer(self.state, asked)
                )

    def edit_at_random(self, luck):
        with suppress(Refusal):
            self.make(_random_edit(self.state, luck))


def _random_edit(state, luck):
    """Men are put near each other, so that they meet."""
    handles = [WORKSHOP.handle_at(state, state.board.centre(piece.placed.at)) for piece in state.on_board()]
    near = WORKSHOP.base_of(state, luck.choice(handles)).at if handles else (8, 8)
    at = near[0] + luck.gauss(0, 2), near[1] + luck.gauss(0, 2)
    verb = luck.choice(["add"] * 3 + ["move"] * 3 + ["change"] * 8 + ["copy", "turn", "remove", "table"])
    if verb == "add" or not handles:
        return WORKSHOP.add(state, luck.choice(WORKSHOP.stock(state)).key, luck.randrange(2), at)
    handle = None if verb == "table" else luck.choice(handles)
    if verb in ("change", "table"):
        field = luck.choice(list(fields_in(WORKSHOP.fields(state, handle)).values()))
        return WORKSHOP.change(state, handle, field.key, random_value(field, luck))
    arguments = {"move": [at], "turn": [luck.uniform(0, 360)]}
    return getattr(WORKSHOP, verb)(state, handle, *arguments.get(verb, []))
