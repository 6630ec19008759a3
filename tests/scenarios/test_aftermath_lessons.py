import re
from pathlib import Path

import pytest

from game.engine.journal import Chosen, told
from game.files.errors import BadInput
from game.scenarios.lessons.file import find_lesson
from game.scenarios.lessons.playing import perform_file

LESSON = """
title = "A day's work"
shows = ["after.injuries", "after.market"]

[[warbands]]
gold = 30
store = ["Light Armour"]

[warbands.warband]
name = "The Three"
list = "mercenaries"
heroes = [{ name = "Aldric", type = "captain", gear = ["sword"] }, { name = "Jost", type = "youngblood" }]
henchmen = [{ name = "Spearmen", type = "warrior", members = ["Otto", "Ruppert"] }]

[[warbands]]

[warbands.warband]
name = "The Tuskers"
list = "orcs"
heroes = [{ name = "Gorrak", type = "boss" }]
henchmen = [{ name = "Boys", type = "orc-boy", members = ["Durg", "Mok"] }]

[battle]
scenario = "mule-train"
winner = 1
out = [{ who = "Jost", by = "Durg" }, { who = "Otto" }]
experience = [{ who = "Spearmen" }]
spoils = [{ what = "gold", amount = 5 }]

[[steps]]
caption = "Jost is lamed, and Otto dies."
dice = [2, 2, 1]

[[steps]]
caption = "Aldric explores."
dice = [3]

[[steps]]
caption = "He keeps the shard."
answer = "0"

[[steps]]
caption = "He puts the armour on."
order = { do = "equip", who = "Aldric", item = "light-armour" }

[expect]
Jost = { injuries = ["leg-wound"] }
Spearmen = { experience = 1, gone = "" }

[holdings]
"The Three" = { gold = 35, shards = 1 }
"""
ORDER = '{ do = "equip", who = "Aldric", item = "light-armour" }'


@pytest.fixture
def played(tmp_path):
    def play(old="title", new="title", text=LESSON):
        assert text.count(old) == 1
        (path := tmp_path / "day.toml").write_text(text.replace(old, new), "utf-8")
        return perform_file(path)

    return play


def rules_by_scene(aftermath):
    scenes = aftermath.scenes
    return [{entry.rule for entry in scene.entries if not isinstance(entry, Chosen)} for scene in scenes]


def test_each_step_tells_what_led_up_to_it_and_stops_at_its_own_rule(played):
    assert rules_by_scene(played()) == [
        {"campaign.battle", "after.injuries"},
        {"after.experience", "after.rewards", "after.explore"},
        {"after.sell"},
        {"after.market"},
    ]


def test_until_runs_on_to_the_end_of_a_ruling_with_no_dice(played):
    aftermath = played("[2, 2, 1]", '[2, 2, 1]\nuntil = "after.experience"')
    first, second, *_ = rules_by_scene(aftermath)
    assert "after.experience" in first - second and "after.rewards" in second - first


def test_an_answer_is_kept_with_its_question(played):
    decisions = played().decisions
    assert [each and (each.question.rule, each.key) for each in decisions[1:3]] == [None, ("after.sell", "0")]


def test_an_order_waits_for_its_own_warbands_market(played):
    step = '[[steps]]\ncaption = ""\ndice = [1, 2]\n[[steps]]\ncaption = ""\n'
    aftermath = played("[expect]", step + 'order = { do = "equip", who = "Boys", item = "axe" }\n[expect]')
    assert [each.hire.gear for each in aftermath.end.serving(1)] == [(), ("axe",), ("axe",)]


def test_names_and_keys_are_read_as_people_type_them(played):
    aftermath = played(ORDER, '{ Do = "Equip", Who = "ALDRIC", Item = "Light Armour" }')
    assert aftermath.end.people[0].hire.gear == ("sword", "light-armour")


def test_a_users_braces_stay_text(played):
    aftermath = played('{ who = "Spearmen" }', '{ who = "Spearmen", reason = "{who} {0}" }')
    lines = [told(each, aftermath.name) for each in aftermath.entries if not isinstance(each, Chosen)]
    assert any("({who} {0})" in line for line in lines)


def test_the_example_in_the_manual_plays(played):
    manual = (Path(__file__).parents[2] / "docs" / "lessons.md").read_text("utf-8")
    example = manual.partition("## Aftermath lessons")[2].split("```")[1].removeprefix("toml")
    assert played(text=example).scenes_of("after.injuries") == [0]


@pytest.mark.parametrize("ruleset", ["hex", "battle", "titan", "rosters"])
@pytest.mark.parametrize("rule", ["warband.build", "after.sell"])
def test_a_lesson_with_no_table_opens_whatever_ruleset_it_names(played, rule, ruleset):
    text = find_lesson(rule).read_text("utf-8")
    showing = played("\nshows", f'\nruleset = "{ruleset}"\nshows', text)
    assert showing.scenes_of(rule) and showing.lesson.ruleset == "skirmish"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("[2, 2, 1]", "[2, 2]", "step 3: too few dice before a question: after.explore wants D6"),
        ("dice = [3]", "dice = [3, 4]", "step 2: too few dice are given for 2D6"),
        ("dice = [3]", "dice = [7]", "which cannot show [7]"),
        ('["leg-wound"]', "[]", "expect: jost: injuries: expected [], but found ['leg-wound']"),
        ("experience = 1,", "experience = 2,", "expect: spearmen: experience: expected 2, but found 1"),
        ('gone = ""', 'gone = "dead"', "gone: expected 'dead', but found ''"),
        ('gone = ""', 'profile = "4 3 3 3 3 1 3 1 8"', "profile: expected"),
        ("gold = 35", "gold = 36", "holdings: the-three: gold: expected 36, but found 35"),
        ("shards = 1", "warriors = 4", "warriors: expected 4, but found 3"),
        ("[holdings]", "[ending]\nwinner = 0\n[holdings]", "ending: the game is not over"),
        ('"after.market"]', '"after.upkeep"]', "shows: after.upkeep never fires"),
        ("dice = [3]", "dice = [3]\nshot = true", "step 2: shot: no rule of `shows`"),
        ('item = "light-armour"', 'item = "warhorse"', "step 4: the order is refused by after.rarity"),
        (ORDER, ORDER + '\nrefused = "after.market"', "should be refused by after.market, but it is allowed"),
        ('answer = "0"', 'answer = "2"', "step 3: unknown answer '2'. Choose from: 1, 0."),
        ("[2, 2, 1]", '[2, 2, 1]\nuntil = "after.upkeep"', "too few dice before a ruling of after.upkeep"),
    ],
)
def test_a_lesson_that_is_not_true_fails(played, old, new, message):
    with pytest.raises(BadInput, match=f"day.toml: .*{re.escape(message)}"):
        played(old, new)


def test_a_lesson_cannot_stop_in_the_middle_of_a_rule(played):
    with pytest.raises(BadInput, match=r"too few dice: after\.injuries wants D6"):
        played("[2, 2, 1]", "[2]", LESSON[: LESSON.index('[[steps]]\ncaption = "Aldric')])


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("[battle]", '[[warbands]]\nwarband = "undead"\n[battle]', "there must be an even number"),
        ('"The Tuskers"', '"the three"', "warband 2: each needs a name of its own"),
        ('type = "boss"', 'type = "big-un"', "warband 2: The Tuskers: not a legal warband"),
        ('["Light Armour"]', '["armor"]', "warband 1: unknown thing 'armor'"),
        ("gold = 30", "gold = -1", "warbands: entry 1: gold"),
        ("gold = 30", "misses = { Gorrak = 1 }", "warband 1: unknown warrior 'gorrak'"),
        ("gold = 30", "misses = { Jost = 1 }", "step 1: battle: Jost is not in this battle"),
        ('"mule-train"', '"mule-trane"', "battle: unknown scenario 'mule-trane'. Did you mean 'mule-train'?"),
        ("winner = 1", "winner = 2", "battle: it is between sides 0 and 1, and not side 2"),
        ('by = "Durg"', 'by = "Dirg"', "battle: unknown warrior 'Dirg'. Did you mean 'durg'?"),
        ('by = "Durg"', 'by = "Otto"', "Jost is put out `by` one of his own warband"),
        ('by = "Durg"', 'dropped = ["sword"]', "unknown weapon 'sword'"),
        ('{ who = "Otto" }', '{ who = "Jost" }', "nobody goes out of action twice"),
        ('"Mok"', '"Otto"', "more than one warband has somebody called 'Otto'"),
        ("winner = 1", 'mounts = { Aldric = "crashed" }', "mounts: Aldric has no mount"),
        ('what = "gold"', 'what = "glod"', "unknown spoil 'glod'. Did you mean 'gold'?"),
        ('do = "equip"', 'do = "move"', "step 4: order: unknown do 'move'"),
        ("dice = [3]", 'until = "after.lunch"', "step 2: unknown rule 'after.lunch'"),
        ("dice = [3]", 'refused = "after.market"', "only an order can be refused"),
        ("dice = [3]", "now = true", "unknown key 'now'"),
        ("shows", 'length = "endless"\nshows', "unknown length 'endless'"),
        ('"The Three" = {', '"The Four" = {', "unknown warband 'the-four'"),
    ],
)
def test_a_mistake_in_a_lesson_is_named(played, old, new, message):
    with pytest.raises(BadInput, match=f"day.toml: .*{re.escape(message)}"):
        played(old, new)
