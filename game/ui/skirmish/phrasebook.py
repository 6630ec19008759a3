"""A skirmish order in words and on the table, for hints and explanations."""

from typing import Any

from msgspec.structs import replace

from game.ai.skirmish.marching import WORTH_MOVING
from game.engine.requests import Choose, literal
from game.rules.common.rolls import compass
from game.rules.skirmish import orders
from game.rules.skirmish.catalogue import gear, spells
from game.rules.skirmish.state import Phase, State
from game.scenarios.skirmish.parts.landscaping import PlacePiece
from game.table.arranging import moved
from game.table.geometry import heading
from game.table.terrain import TerrainPiece
from game.ui.kit import palette
from game.ui.play.counsel.phrasebook import Phrase, Phrasebook, Sketch, way
from game.ui.play.singling import Focus
from game.ui.skirmish.landscaper import patches
from game.ui.skirmish.previews import preview
from game.ui.skirmish.upshots import PLAIN_REASONS, upshot
from game.ui.table.marks import Wash

PLAIN_DEEDS: dict[type, str] = {
    orders.Charge: "charges {whom}",
    orders.LeapingCharge: "leaps from the saddle at {whom}",
    orders.Hide: "hides",
    orders.Hold: "holds",
    orders.Climb: "climbs",
    orders.JumpDown: "jumps down",
    orders.JumpGap: "jumps the gap",
    orders.Mount: "mounts {whom}",
    orders.Dismount: "dismounts",
    orders.RunningDismount: "rides on and leaps down",
    orders.TakeLead: "takes the lead of {whom}",
    orders.DropLead: "drops the lead",
    orders.TrickRide: "hangs from the saddle",
    orders.Vault: "vaults onto {whom}",
    orders.Place: "sets up here",
}


class SkirmishPhrasebook(Phrasebook[State]):
    def phrase(self, state: State, order: Any) -> Phrase:
        if isinstance(order, orders.ModelOrder):
            whom = getattr(order, "target", getattr(order, "animal", None))
            to = order.at if isinstance(order, orders.Place) else getattr(order, "to", None)
            return Phrase(f"{{who}} {_deed(state, order)}", order.model, whom, to)
        if isinstance(order, PlacePiece):
            return Phrase(f"Place the {literal(_held(state, order).label)} here", to=order.at)
        if isinstance(order, orders.EndPhase):
            is_deploying = not state.round
            return Phrase("Deploy the rest, and be ready" if is_deploying else f"End the {state.phase} phase")
        return Phrase("Deploy the rest")

    def sketch(self, state: State, choose: Choose, answer: Any) -> Sketch:
        if isinstance(answer, orders.ModelOrder | orders.PlaceAll):
            order: Any = answer
            shown = preview(state, choose, order)
            return Sketch(shown.marks, shown.ghosts)
        if isinstance(answer, PlacePiece):
            return Sketch(list(patches(moved(_held(state, answer), answer.at, answer.turn), palette.WHITE)))
        for zone in state.setting.battlefield.zones:
            if zone.name == answer:
                return Sketch([Wash(zone.outline, palette.BRASS, 0.3)])
        return Sketch()

    def plainly(self, reason: str) -> str:
        return PLAIN_REASONS.get(reason.lower(), reason)

    def upshot(self, state: State, choose: Choose, answer: Any) -> str:
        return upshot(state, choose, answer)

    def focus_on(self, state: State, piece: int) -> Focus:
        """The AI takes its men one by one, so it is asked as if his friends had all held."""
        friends = {model.id for model in state.warriors(state.active)} - {piece}
        models = (replace(each, held_in=state.phase) if each.id in friends else each for each in state.models)
        idle = WORTH_MOVING if state.phase is Phase.MOVEMENT else 0.0
        return Focus(piece, replace(state, models=tuple(models)), idle)


PHRASEBOOK = SkirmishPhrasebook()


def _deed(state: State, order: orders.ModelOrder) -> str:
    model = state.models[order.model]
    match order:
        case orders.Move(leave=True):
            return "leaves the table"
        case orders.Move():
            gait = "crawls" if model.is_down else "runs" if order.run else "walks"
            if order.toward:  # he may stop well short of the place, so its distance would mislead
                return f"{gait} {compass(heading(model.at, order.to))}"
            return f"{gait} {way(model.at, order.to)}"
        case orders.Shoot():
            weapon = f" with the {_item(order.weapon)}" if order.weapon else ""
            return f"shoots{' twice' * order.twice} at {{whom}}{weapon}"
        case orders.Cast():
            spell = spells().get(order.spell) or next(iter(model.spells), None)
            return f"casts {spell.name if spell else 'a spell'}" + " on {whom}" * (order.target is not None)
        case orders.Wield():
            return f"takes up the {' and '.join(map(_item, filter(None, (order.main, order.off))))}"
    return PLAIN_DEEDS[type(order)]


def _held(state: State, order: PlacePiece) -> TerrainPiece:
    return next(piece for piece in state.setting.battlefield.lifted if piece.name == order.piece)


def _item(id: str) -> str:
    return literal(gear()[id].name if id in gear() else id).lower()
