import re

import pytest
import typer

from game.cli import app
from tests.cli.running import run

ATTACK = """
attack = "charge"
[attacker]
profile = "4 2 4 3 3 1 3 1 7"
gear = ["sword"]
[defender]
profile = "4 4 4 4 3 2 3 1 6"
gear = ["club"]
"""
CHANCES = {"unharmed": "3/4", "wounded": "1/6", "knocked-down": "1/54", "stunned": "1/36", "out": "1/27"}


@pytest.fixture
def attack_file(tmp_path):
    def write(text):
        (tmp_path / "attack.toml").write_text(text)
        return tmp_path / "attack.toml"

    return write


def test_rules_lists_the_rulebook_with_its_rulings_marked(capsys):
    book = {entry["id"]: entry for entry in run(capsys, "rules", "--json").json}
    assert set(book["bolt.move"]) == {"id", "title", "text"}
    assert "Ruling: " in book["bolt.move"]["text"]


def test_rules_finds_a_word_and_says_when_it_does_not(capsys):
    assert run(capsys, "rules", "Parry", "--json").json[0]["id"] == "melee.parry"
    assert "No rule mentions 'zeppelin'" in run(capsys, "rules", "zeppelin").out


def test_demo_gives_each_roll_with_its_dice_and_modifiers(capsys):
    events = run(capsys, "demo", "thrown-and-bolting", "--json").json
    save = next(event for event in events if event["rule"] == "wound.armour")
    assert save["dice"] == [2]
    assert [(each["rule"], each["value"]) for each in save["modifiers"]] == [("mount.armour", 1)]
    assert all(event["text"] for event in events)


def test_demo_prints_captions_and_rulings(capsys):
    told = run(capsys, "demo", "Thrown_And_Bolting", "--text").out
    assert "Biscuit, direction: 20°. East" in told
    assert "Biscuit, distance: 5 2 4. 11 in" in told
    assert "Biscuit bolts 11 in." in told


def test_odds_are_exact_fractions(capsys, attack_file):
    assert run(capsys, "odds", attack_file(ATTACK), "--json").json == {"exact": True, "outcomes": CHANCES}
    assert "75.0%" in run(capsys, "odds", attack_file(ATTACK)).out


def test_odds_of_a_huge_attack_are_sampled_and_say_so(capsys, attack_file):
    monster = ATTACK.replace("4 2 4 3 3 1 3 1 7", "4 2 4 3 3 1 3 20 7").replace(
        '["sword"]', '["axe"]\nskills = ["frenzy"]'
    )
    answer = run(capsys, "odds", attack_file(monster), "--json").json
    assert answer["exact"] is False
    assert 1000 < answer["samples"] <= 10_000


@pytest.mark.parametrize(
    ("wrong", "message"),
    [
        (ATTACK.replace("sword", "swrod"), "attacker: unknown gear 'swrod'. Did you mean 'sword'?"),
        (ATTACK.replace("3 1 7", "3 1"), "attacker: a profile is nine whole numbers"),
        (ATTACK + '[options]\nwhoa-boy-on = "last"', "options: whoa-boy-on: unknown value 'last'"),
        (ATTACK.replace('["club"]', '["barding"]'), "defender: barding needs a mount"),
    ],
)
def test_a_bad_odds_file_exits_with_2_and_one_message(capsys, attack_file, wrong, message):
    done = run(capsys, "odds", attack_file(wrong))
    assert (done.status, done.out, done.err.count("\n")) == (2, "", 1)
    assert f"attack.toml: {message}" in done.err


def test_an_unknown_rule_gets_the_nearest(capsys):
    done = run(capsys, "demo", "whoa-boy.rol")
    assert done.status == 2
    assert "Did you mean 'whoa-boy.roll'?" in done.err


@pytest.mark.parametrize(("name", "command"), typer.main.get_command(app).commands.items())
def test_the_help_names_every_value_and_no_python_type(capsys, name, command):
    shown = run(capsys, name, "--help").out
    assert not re.search(r"<\S+>", shown)
    for each in command.params:
        assert getattr(each, "is_flag", False) or (each.metavar and f" {each.metavar}  " in shown)
