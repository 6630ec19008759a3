"""Whatever the builder makes can be written, and reads back the same."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest
from msgspec.structs import replace

from game.engine.requests import Refusal
from game.files.errors import BadInput
from game.rules.skirmish import catalogue
from game.rules.skirmish.options import Options
from game.rules.skirmish.roster import Roster, edits
from game.rules.skirmish.roster.lists import lists
from game.rules.skirmish.roster.reviewing import breaches_in
from game.rules.skirmish.roster.shopping import Founding
from game.rules.skirmish.roster.skills import unlearnt
from game.scenarios.skirmish.warband_file import as_toml, file_of
from game.scenarios.skirmish.warbands import as_seen_by, check_legal, load_warband, shipped_warbands

AWKWARD = (
    'Jo "the Nose"',
    "O'Hara'''",
    "{who} {0} {",
    "back\\slash\\n",
    "two\nlines\r\n",
    "Сергей 山田 عمر",
    "“Curly” ‘Ned’",
    "a, b # c = [d]",
    "007",
    "true",
    "🐎\t\x7f",
)
SEASONED = """
name = "Old Hands"
list = "mercenaries"
colour = "Crimson"
seasoned = true

[[heroes]]
name = "Emmer"
type = "warrior"
skills = ["dodge"]
career = { experience = 9, advances = ["WS"], rank = "leader", learns = ["speed"], hates = ["Orcs"] }

[[henchmen]]
name = "Pikes"
type = "warrior"
members = ["Kaspar", "Pim"]
career.injuries = ["Leg wound"]

[[hired-swords]]
name = "Gavril"
type = "freelancer"
skills = ["mighty-blow"]
"""


@pytest.fixture
def read(tmp_path):
    def read(text):
        (path := tmp_path / "mine.toml").unlink(missing_ok=True)  # to write over a file is much slower
        path.write_text(text, "utf-8")
        return load_warband(str(path))

    return read


def essence(roster):
    """Without the ids, the order of hiring, or the two ways of writing Ride."""
    names = {hire.id: hire.name for hire in roster.hires}
    hires = {
        replace(each, id=0, master=names.get(each.master), skills=each.named_skills) for each in roster.hires
    }
    return roster.list, roster.gold, roster.seasoned, len(roster.hires), hires


def any_edit(roster, luck):
    name, type = luck.choice(AWKWARD), luck.choice(list(roster.recruits))
    if not roster.hires:
        return edits.Enlist(type, name)
    hire = luck.choice(roster.hires)
    who, owned = hire.id, luck.choice(hire.belongings or ("sword",))
    return luck.choice(
        [
            edits.Enlist(
                type, luck.choice(("", name)), master=who, handles="mule" * (type == "mule-skinner")
            ),
            edits.Enlist(type),
            edits.Enlist(hire.type, joins=who),
            edits.Dismiss(who),
            edits.Equip(who, luck.choice(list(catalogue.gear()))),
            edits.Equip(who, luck.choice(list(catalogue.mounts()))),
            edits.Unequip(who, owned),
            edits.Wield(who, owned),
            edits.Teach(who, "ride"),
            edits.Teach(who, luck.choice(unlearnt(roster.member(hire)))),
            edits.Forget(who, luck.choice(hire.named_skills or ("evade",))),
            edits.Rename(who, name),
            edits.RenameGroup(who, name),
            edits.RenameMount(who, name),
        ]
    )


def test_any_run_of_edits_keeps_the_rules_and_the_accounts_and_reads_back_the_same(read):
    made = Counter()
    for seed, id in enumerate([*lists()] * 2):
        luck, spent = Random(seed), 0
        shop = Founding(Roster(id, (), 900), Options(henchmen_ride=seed >= len(lists())))
        for step in range(200):
            with suppress(Refusal):
                deal = shop.deal(edit := any_edit(shop.roster, luck))
                shop, spent = replace(shop, roster=deal.roster), spent + deal.price
                made[type(edit)] += 1
            if step % 10 == 0:
                assert 0 <= shop.gold == 900 - spent
                assert all(each.is_shortfall for each in breaches_in(shop.roster, shop.options))
                assert essence(read(as_toml(file_of(shop.roster, "Mine"))).roster) == essence(shop.roster)
    assert set(made) == set(edits.Edit.__args__)


@pytest.mark.parametrize("name", AWKWARD)
def test_any_name_is_kept_to_the_letter(read, name):
    orcs = load_warband("orcs").roster
    roster = orcs.put(replace(orcs.hires[0], name=name, mount_name=name))
    again = read(as_toml(file_of(roster, name, summary=name)))
    assert (again.name, again.summary, again.roster) == (name, name, roster)


@pytest.mark.parametrize("name", shipped_warbands())
def test_a_ready_made_warband_is_written_as_it_was_read(read, name):
    warband = load_warband(name)
    assert read(as_toml(file_of(warband.roster, warband.name))).roster == warband.roster


@pytest.mark.parametrize("hired", [(), ("warrior",), ("freelancer",)])
def test_an_unfinished_warband_opens_again_but_cannot_play(read, hired):
    roster = Roster("mercenaries", ())
    for type in hired:
        roster = edits.Enlist(type).made_to(roster)
    warband = read(as_toml(file_of(roster, "Draft")))
    assert warband.roster == roster
    with pytest.raises(BadInput, match=r"one leader, not 0 \(warband.build\)"):
        check_legal(warband, Options())


def test_a_seasoned_warband_is_read_with_its_careers_and_written_the_same(read):
    warband = read(SEASONED)
    check_legal(warband, Options())
    emmer, kaspar, _, gavril = warband.warriors
    assert (emmer.role, emmer.experience, emmer.kit.profile.weapon_skill) == ("leader", 9, 4)
    assert (kaspar.kit.profile.movement, gavril.kit.traits[-1].id) == (3, "mighty-blow")
    assert (warband.colour, emmer.colour, gavril.mount.colour) == ("crimson", "#a3242c", "#a3242c")
    assert read(as_toml(file_of(warband.roster, warband.name, warband.colour))) == warband


def test_a_hatred_holds_however_its_object_is_spelt(read):
    assert all(each.kit.hated_as for each in as_seen_by(load_warband("orcs"), read(SEASONED)))
    assert not any(each.kit.hated_as for each in as_seen_by(load_warband("skaven"), read(SEASONED)))


def test_a_group_with_a_blank_name_is_not_lost_in_writing(read):
    roster = read(SEASONED.replace('"Pikes"', '""')).roster
    assert read(as_toml(file_of(roster, "Mine"))).roster.names >= {"Kaspar", "Pim"}


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Crimson", "crimsen", "colour: unknown colour 'crimsen'. Did you mean 'crimson'?"),
        ("Crimson", "#f00", "colour: give a name, or # and six hex digits"),
        ("Crimson", "a3242c", "colour: give a name, or # and six hex digits"),
        (
            '"speed"',
            '"sped"',
            "Emmer: career: learns: unknown skill list or skill 'sped'. Did you mean 'speed'?",
        ),
        ("Leg wound", "Leg wond", "Kaspar: unknown injury 'leg-wond'"),
        ('"WS"', '"luck"', "career: advances: entry 1: unknown value 'luck'"),
        ("experience = 9", "experience = -1", "career: experience: "),
        ('rank = "leader", ', "", "Emmer: a Warrior belongs under [[henchmen]]"),
    ],
)
def test_a_mistake_in_a_colour_or_a_career_is_named(read, old, new, message):
    with pytest.raises(BadInput) as refused:
        read(SEASONED.replace(old, new))
    assert message in str(refused.value)
