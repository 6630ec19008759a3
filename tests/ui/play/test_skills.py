"""The orders and questions that only some models have: cavalry skills, strings, spiders, whips and spells."""

import pytest

from game.rules.skirmish import orders
from game.rules.skirmish.model import Mark, Where
from game.ui.skirmish.facts import facts_of
from tests.ui.play.positions import ARCHER, FAR_ORC, FRIEND, model, orc, position, rider
from tests.ui.reading import assert_legible

pytestmark = pytest.mark.usefixtures("undrawn")

LED_MULE = 'animal = "mule", facing = 0, led-by = "Hob"'
WALL = 'terrain = [{ kind = "building", box = [7, 3, 11, 8], height = 3, roofed = true }]'


def horseman(*skills, gear="sword"):
    learnt = ", ".join(f'"{skill}"' for skill in ("ride", *skills))
    return model("Jost", (4, 5), f'mount = "riding-horse", gear = ["{gear}"], skills = [{learnt}]')


def necromancer(spell):
    return model("Morr", (4, 5), f'role = "hero", spells = ["{spell}"]')


def labels(game):
    return [action.label for action in game.screen.action_bar.values]


def badges(game, name):
    return [badge.word for badge in game.scene.pieces[game.model(name).id].badges]


def test_a_rider_with_no_cavalry_skill_has_none_of_their_buttons(play):
    game = play(position("movement", rider("Jost", (4, 5)), FAR_ORC))
    assert not {"Trick", "Vault", "Leap off", "Climb"} & set(labels(game))


def test_trick_riding_is_one_key_and_leaves_a_badge_and_a_reason(play):
    game = play(position("movement", horseman("trick-riding", "running-dismount"), FAR_ORC), dice=[1])
    assert_legible(game.screen.action_bar)
    game.press("f")
    game.settle()
    assert badges(game, "Jost") == ["Trick riding"]
    leap = next(action for action in game.screen.action_bar.values if action.label == "Leap off")
    assert "another cavalry skill" in leap.refusal


def test_a_vault_is_previewed_and_leaves_his_move(play):
    athlete = model("Jost", (4, 5), 'skills = ["ride-riding-horse", "athletic-mount"]')
    game = play(position("movement", athlete, model("Rusty", (7, 5), 'animal = "riding-horse"'), FAR_ORC))
    game.use("Vault")
    game.hover("Rusty")
    assert "Vault" in game.words_on_table
    game.click_on("Rusty")
    assert game.model("Jost").mount and game.model("Jost").id in game.battle.commander.ready


def test_a_running_dismount_ends_on_foot(play):
    game = play(position("movement", horseman("running-dismount"), FRIEND, FAR_ORC))
    game.use("Leap off")
    game.hover((10, 5))
    assert "Leaps down here" in game.words_on_table
    game.click_on((10, 5))
    assert game.model("Jost").mount is None and game.model("Jost").at[0] > 8


def test_a_leaping_charge_shows_its_odds_and_says_who_is_too_far(play):
    game = play(
        position("charges", horseman("running-dismount"), FRIEND, orc("Snik", (11, 5)), FAR_ORC), dice=[1]
    )
    game.use("Leap on")
    assert game.hover("Durg").refusal.rule == "cavalry.running-dismount"
    assert len(game.hover("Snik").forecast.attacks) == 2
    game.click_on("Snik")
    assert game.model("Jost").has(Mark.DIVED)


def test_a_string_is_roped_head_to_tail_and_its_last_mule_can_be_untied(play):
    skinner = model("Hob", (10, 5), 'skills = ["animal-handling-mule"]')
    mules = [model(name, (x, 5), LED_MULE) for name, x in (("Nell", 8.49), ("Bess", 6.48))]
    game = play(position("movement", skinner, *mules, FRIEND, FAR_ORC))
    assert len(game.hover((12, 6)).ghosts) == 3
    game.click_on((12, 6))
    hob, nell, bess = (game.model(name).id for name in ("Hob", "Nell", "Bess"))
    assert [game.scene.pieces[id].tied_to for id in (nell, bess)] == [hob, nell]
    assert "Animal Handling (mule)" in dict(facts_of(game.state, game.model("Hob")).lines)["Skills"]
    game.click_on("Hob")
    game.use("Let go")
    game.click_on("Bess")
    assert (game.model("Nell").drover, game.model("Bess").drover) == (hob, None)


def test_a_spider_walks_up_a_wall_and_is_told_how_far_it_may_jump(play):
    spider = model(
        "Grik", (5.99, 5), 'people = "goblin", mount = "giant-spider", skills = ["ride"], facing = 0'
    )
    game = play(position("movement", spider, FRIEND, FAR_ORC, extra=WALL), dice=[1])
    game.use("Climb")
    game.click_on((8, 5))
    assert game.model("Grik").placed.level == 3
    game.click_on("Grik")
    game.use("Jump")
    assert game.hover((4, 5)).refusal.rule == "beast.spider-jump"


@pytest.fixture
def perched(play):
    """A spider has walked up onto a roof 2 in high, and on to its far brink."""
    spider = model(
        "Grik", (5.99, 5), 'people = "goblin", mount = "giant-spider", skills = ["ride"], facing = 0'
    )
    low = WALL.replace("height = 3", "height = 2")
    game = play(position("movement", spider, FRIEND, orc("Snik", (14, 5)), extra=low), dice=[1])
    game.use("Climb")
    game.click_on((8, 5))
    game.click_on("Grik")
    game.click_on((10.7, 5))
    game.click_on("Grik")
    assert game.model("Grik").placed.aloft
    return game


def test_a_spider_jumps_down(perched):
    perched.use("Jump")
    perched.click_on((12.5, 5))
    assert not perched.model("Grik").placed.aloft


def test_a_spider_pounces(perched):
    while (perched.state.phase, perched.state.active) != ("charges", 0):
        perched.press("space")
        perched.settle()
    assert "diving charge" in " ".join(perched.hover("Snik").forecast.remarks)
    perched.click_on("Snik")
    assert not perched.model("Grik").placed.aloft


@pytest.mark.parametrize(
    ("skill", "tool", "twice"), [("horse-archer", "Shoot", False), ("quick-shot", "Twice", True)]
)
def test_skilled_shots(play, skill, tool, twice):
    archer = horseman(skill, gear="bow").replace("{", '{ marks = ["ran", "moved"],' if not twice else "{", 1)
    game = play(position("shooting", archer, ARCHER, orc("Snik", (12, 5))), dice=[1, 1])
    game.use(tool)
    game.click_on("Snik")
    assert game.last_order == orders.Shoot(game.model("Jost").id, game.model("Snik").id, "bow", twice)


@pytest.mark.parametrize(("spell", "label"), [("lifestealer", "Lifestealer"), ("spell-of-doom", "Doom")])
def test_a_killing_spell_shows_its_odds(play, spell, label):
    game = play(position("shooting", necromancer(spell), ARCHER, orc("Snik", (9, 5))), dice=[1, 1])
    game.use(label)
    assert game.hover("Snik").forecast.attacks
    game.click_on("Snik")
    assert game.last_order.spell == spell


def test_death_vision_is_cast_at_once_and_awakening_says_why_it_is_not(play):
    both = necromancer('death-vision", "spell-of-awakening')
    game = play(position("shooting", both, ARCHER, FAR_ORC), dice=[6, 6])
    assert "after the battle" in game.screen.action_bar.values[1].refusal
    game.use("Death")
    assert badges(game, "Morr") == ["Death"]


def test_a_zombie_is_raised_where_the_player_points(play):
    fallen = '{ name = "Rot", skills = ["zombie"] }'
    game = play(position("shooting", necromancer("re-animation"), fallen, ARCHER, FAR_ORC), dice=[6, 6])
    game.use("Re-Animation")
    assert game.hover((16, 5)).refusal
    assert game.hover((7, 7)).ghosts
    game.click_on((7, 7))
    assert game.model("Rot").where is Where.TABLE
    assert game.model("Rot").at == pytest.approx((7, 7), abs=0.06)


@pytest.mark.parametrize(("goal", "told"), [((7, 8), "Rot moves"), ("Snik", "Rot charges Snik")])
def test_the_call_takes_a_friend_and_then_a_place_or_an_enemy(play, goal, told):
    zombie = model("Rot", (7, 5), 'skills = ["zombie"]')
    cast = necromancer("call-of-vanhel"), zombie, ARCHER, orc("Snik", (11, 5))
    game = play(position("shooting", *cast), dice=[6, 6])
    game.use("Call")
    game.click_on("Rot")
    (ghost,) = game.hover(goal).ghosts
    assert told in game.words_on_table
    game.click_on(goal)
    assert game.model("Rot").at == ghost.base.at


def test_a_whip_asks_whom_and_how_and_the_disarmed_wear_a_badge(play):
    cast = model("Hob", (4, 5), 'gear = ["whip"]'), FRIEND, orc("Snik", (7, 5), 'gear = ["axe"]')
    game = play(position("melee", *cast), dice=[6, 1])
    assert game.screen.prompt_bar.values.always_label == "Always lash the nearest"
    game.choose("Snik")
    game.choose("At his axe")
    assert "Disarmed" in badges(game, "Snik")
