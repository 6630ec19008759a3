"""What each key and button does for the selected man, and why it cannot be used."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.requests import Refusal, refusal_of
from game.rules.hex.actions import COSTS
from game.rules.hex.orders import Attack, Plot
from game.rules.hex.paths import BACK, FORWARD, LEFT, RIGHT
from game.rules.hex.pieces import Bridle, Man
from game.rules.hex.plotting import course_for
from game.ui.hex.declarer import Declarer
from game.ui.hex.plotter import Plotter

TARGET = "target:"
STEPS = (
    ("step-left", "turn-left", "Left", LEFT),
    ("step-forward", "forward", "Forward", FORWARD),
    ("step-right", "turn-right", "Right", RIGHT),
    ("step-back", "backward", "Back", BACK),
)


class Control(NamedTuple):
    """It has a button on the action bar if it has an `icon`."""

    action: str
    deed: Callable[[], None]
    icon: str = ""
    label: str = ""
    refusal: Refusal | None = None
    is_active: bool = False


def controls(hand: Plotter | Declarer, man: Man) -> Iterator[Control]:
    return _plot_controls(hand, man) if isinstance(hand, Plotter) else _blow_controls(hand, man)


def _plot_controls(plotter: Plotter, man: Man) -> Iterator[Control]:
    def control(action: str, plot: Plot, icon: str = "", label: str = "", is_active: bool = False) -> Control:
        refusal = refusal_of(course_for, plotter.state, plot)
        return Control(action, partial(plotter.put, plot), icon, label, refusal, is_active)

    plot, seat = plotter.plot_of(man), "mount" if man.horse is None else "dismount"
    yield control("straight-on", plotter.straight_on(man), "run", "Straight")
    if len(plotter.men) > 1:
        yield Control("all-on", lambda: plotter.put(*plotter.all_straight_on()), "all-on", "All on")
    yield from (
        control(action, plotter.stepped(man, step), icon, label) for action, icon, label, step in STEPS
    )
    yield control(
        "seat", plotter.other_seat(man), seat, seat.capitalize(), plot.dismount or plot.mount is not None
    )
    yield control("take-back", plotter.with_path(man, plot.path[:-1]), "undo", "Take back")
    yield Control("clear", partial(plotter.clear, man), "cross", "Clear")
    yield control("bridle", plotter.other_bridle(man))
    yield control("rearm", plotter.other_weapon(man))
    yield from (control(f"bridle:{hand}", replace(plot, bridle=hand)) for hand in Bridle)
    yield from (control(f"weapon:{place}", plotter.armed(man, place)) for place in range(len(man.weapons)))


def _blow_controls(declarer: Declarer, man: Man) -> Iterator[Control]:
    intention = declarer.intention_of(man)
    for attack in Attack:
        icon = (
            (attack if attack.by_horse else f"{attack}-stroke")
            if man.horse is not None or not attack.by_horse
            else ""
        )
        deed, label = partial(declarer.pick, man, attack), f"{attack.capitalize()} · {COSTS[attack]}"
        yield Control(attack, deed, icon, label, declarer.bar_to(man, attack), attack is declarer.picked)
    for action, icon, dodge in (("parry", "hold", False), ("dodge", "dodge", True)):
        deed = partial(declarer.put, declarer.defending(man, dodge))
        yield Control(action, deed, icon, action.capitalize(), is_active=dodge and intention.dodges)
    yield Control("take-back", partial(declarer.put, declarer.less_a_blow(man)), "undo", "Take back")
    yield Control("clear", partial(declarer.clear, man))
    yield from (Control(f"{TARGET}{id}", partial(declarer.strike, man, id)) for id in declarer.openings(man))
