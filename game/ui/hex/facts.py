"""What the card says of a man and his horse."""

from game.rules.common.words import counted
from game.rules.hex.actions import actions_of, top_speed
from game.rules.hex.pieces import Horse, Man, Piece, Standing
from game.rules.hex.reach import CHARGE_RUN
from game.rules.hex.state import State
from game.rules.hex.tables import Armour
from game.rules.hex.wounds import knockout_chance
from game.ui.hex.figures import look_of, pair_of
from game.ui.hud import ModelFacts, ProfileRow
from game.ui.kit.text import sentence

HEADINGS = ("CS", "Combat", "Riding", "Balance", "KV")


def facts_of(state: State, piece: Piece) -> ModelFacts:
    man, horse = pair_of(state, piece)
    first, carrier = man or piece, state.carrier(piece)
    lines = {
        "Actions": _actions(man, horse) if man else "",
        "Weapon": _weapons(man) if man else "",
        "Speed": _speed(carrier),
        "Horse": _about_horse(state, horse) if man and horse else "",
        "Damage": _damage(state, man, horse),
        "State": ", ".join(_conditions(man, horse)),
    }
    return ModelFacts(
        first.name,
        title_of(first),
        look_of(man, horse),
        _armour(state, first.armour, "armour" if man else "barding"),
        tuple(_row(each) for each in (man, horse) if each),
        tuple((label, sentence(words)) for label, words in lines.items() if words),
        HEADINGS,
    )


def title_of(piece: Piece) -> str:
    if isinstance(piece, Horse):
        return "Warhorse" if piece.trained else "Untrained horse"
    return "On foot" if piece.horse is None else "Rider"


def _row(piece: Piece) -> ProfileRow:
    levels = (piece.combat, piece.horsemanship, piece.balance) if isinstance(piece, Man) else (None,) * 3
    numbers = (piece.combat_speed, *levels, piece.kv)
    return ProfileRow(piece.name, numbers, numbers)


def _armour(state: State, armour: Armour, noun: str) -> str:
    if armour is Armour.NO:
        return f"No {noun}"
    return f"{armour.name} {noun} {state.tables.armour.of(armour)}"


def _actions(man: Man, horse: Horse | None) -> str:
    own = f"{man.weapon_actions} weapon, {man.shield_actions} shield"
    return f"{own}, {actions_of(man, horse).horse} horse" if horse and horse.trained else own


def _weapons(man: Man) -> str:
    weapon, *spares = man.weapons
    charge = f" or {weapon.charge}" if man.can_charge else ""
    in_hand = f"{weapon.name}, range {weapon.range_in_words}, {weapon.impact}{charge}"
    return "; ".join([in_hand, *(spare.name for spare in spares)])


def _speed(carrier: Piece) -> str:
    run = f", run {min(carrier.run, CHARGE_RUN)} of {CHARGE_RUN}" if isinstance(carrier, Horse) else ""
    return f"{carrier.speed}, next up to {top_speed(carrier)}{run}"


def _damage(state: State, man: Man | None, horse: Horse | None) -> str:
    """With the least chance that the next wound has of dropping each."""
    hurt = (
        (each, knockout_chance(state.tables.knockout, each.damage + 1, each.kv))
        for each in (man, horse)
        if each and each.damage
    )
    return "; ".join(
        f"{each.name} {each.damage} of KV {each.kv}, {chance}%+ to drop" for each, chance in hurt
    )


def _about_horse(state: State, horse: Horse) -> str:
    barding = "unbarded" if horse.armour is Armour.NO else _armour(state, horse.armour, "barding")
    return f"{title_of(horse)}, {barding}"


def _conditions(man: Man | None, horse: Horse | None) -> list[str]:
    found = [f"{each.name} is knocked out" for each in (man, horse) if each and each.standing is Standing.OUT]
    if man and man.is_down:
        found.append(f"down until phase {man.down_until + 1}")
    if horse and horse.is_wild:
        found.append(
            f"{'bolting' if horse.is_bolting else 'out of control'}, {counted(horse.distance, 'hex')}"
        )
    elif horse and horse.frightened:
        found.append("the horse is hurt, and must be calmed")
    return found
