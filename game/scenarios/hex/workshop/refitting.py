"""What setting each field of a man or a horse does. The value is one that the field allows."""

from typing import Any

from msgspec.structs import replace

from game.files.names import slug
from game.rules.hex.actions import TOP_SPEED
from game.rules.hex.pieces import Bridle, Horse, Man, Piece, Standing
from game.rules.hex.state import State
from game.rules.hex.tables import Armour
from game.scenarios.hex.roster import MOST_WEAPONS, Steed
from game.scenarios.hex.workshop import handling
from game.scenarios.hex.workshop.inspecting import NEW_HORSE, ON_FOOT
from game.scenarios.sandbox.fields import refusal

USUAL_STRAY, USUAL_BOLT = 5, 20  # hexes


def change(state: State, piece: Piece, key: str, value: Any) -> State:
    match key, piece:
        case "name", _:
            if slug(value) != slug(piece.name) and slug(value) in map(slug, handling.names_taken(state)):
                raise refusal(f"Another man or horse is called {value}.")
            return state.put(replace(piece, name=value))
        case "side", _:
            return state.put(*(replace(each, side=int(value)) for each in handling.with_mount(state, piece)))
        case "out", _ if value:
            return handling.taken_off(state, piece, Standing.OUT)
        case "out", _:
            return state.put(replace(piece, standing=Standing.FIGHTING))
        case "armour", _:
            return state.put(replace(piece, armour=Armour(value)))
        case "mount", Man():
            return _reseated(state, piece, value)
    changed = _man(state, piece, key, value) if isinstance(piece, Man) else _horse(state, piece, key, value)
    if changed.combat_speed < piece.combat_speed:
        changed = replace(changed, speed=min(changed.speed, TOP_SPEED * changed.combat_speed))
    return state.put(changed)


def _reseated(state: State, man: Man, mount: str) -> State:
    if mount == str(man.horse):
        return state
    state = handling.dismounted(state, man)
    if mount == ON_FOOT:
        return state
    if mount == NEW_HORSE:
        return handling.given_a_horse(state, state.man(man.id))
    return handling.mounted(state, state.man(man.id), state.horse(int(mount)))


def _man(state: State, man: Man, key: str, value: Any) -> Man:
    match key:
        case "weapons" if not 1 <= len(value) <= MOST_WEAPONS:
            raise refusal(f"A man carries from 1 to {MOST_WEAPONS} weapons.")
        case "weapons":
            return replace(man, weapons=tuple(map(state.tables.weapon, value)))
        case "in-hand":
            return replace(man, weapons=tuple(sorted(man.weapons, key=lambda weapon: weapon.id != value)))
        case "bridle":
            return replace(man, bridle=Bridle(value))
        case "down":
            return replace(man, down_until=value and state.phase + value - 1)
    return replace(man, **{key: value})


def _horse(state: State, horse: Horse, key: str, value: Any) -> Horse:
    course = horse.placed.facing if horse.course is None else horse.course
    match key, value:
        case "trained", _:
            like = handling.horse_from(state, Steed(trained=value), horse.side)
            return replace(horse, trained=value, kv=like.kv, combat_speed=like.combat_speed)
        case "frightened", False if horse.is_bolting:
            return horse.calmed()
        case "bolting", True:
            return replace(horse, frightened=True, is_bolting=True, course=course, distance=USUAL_BOLT)
        case "straying", True:
            return replace(horse, is_bolting=False, course=course, distance=USUAL_STRAY)
        case "bolting" | "straying", False:
            return replace(horse.calmed(), frightened=horse.frightened)
        case "course", _:
            return replace(horse, course=int(value))
    return replace(horse, **{key: value})
