"""The order to take other weapons in hand."""

from msgspec.structs import replace

from game.engine.requests import Refusal
from game.files.names import slug
from game.rules.skirmish.kit import grips
from game.rules.skirmish.model import Mark, Model
from game.rules.skirmish.orders import Wield
from game.rules.skirmish.plans import Change
from game.rules.skirmish.state import State


def check_can_wield(state: State, model: Model) -> None:
    if len(grips(model.kit, model.mount is not None)) == 1:
        raise Refusal("melee.two-weapons", "{who} has only one way to arm himself.", model.id)
    if model.has(Mark.LOCKED):
        raise Refusal("melee.two-weapons", "{who} keeps the same weapons until this melee is over.", model.id)


def plan_wield(state: State, model: Model, order: Wield) -> Change:
    wanted = [slug(name) for name in (order.main, order.off) if name]
    for grip in grips(model.kit, model.mount is not None):
        if [item.id for item in grip.items] == wanted:
            return Change(
                "melee.two-weapons", model.id, f"{{who}} readies his {grip}.", (replace(model, grip=grip),)
            )
    main = next((item for item in model.kit.gear if [item.id] == wanted[:1] and item.rule), None)
    raise Refusal(main.rule if main else "melee.two-weapons", "{who} cannot arm himself so.", model.id)
