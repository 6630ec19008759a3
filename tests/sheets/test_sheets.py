import re

import pytest
from msgspec.structs import replace

from game.engine.game import Outcome
from game.rules.campaign.companies import Token
from game.rules.campaign.rounds import Entrant, opening
from game.rules.skirmish import catalogue
from game.rules.skirmish.kit import ANY_MOUNT, HANDLING, RIDE
from game.rules.skirmish.roster import Hire, Roster
from game.rules.skirmish.roster.careers import Career, Stat
from game.scenarios.skirmish.warbands import load_warband, shipped_warbands
from game.sheets import as_page, campaign_sheet, keep_sheet, warband_sheet
from game.sheets.briefs import TOKENS, briefs
from game.sheets.text import as_text


def sheet_of(*hires, list="mercenaries"):
    numbered = tuple(replace(hire, id=id) for id, hire in enumerate(hires))
    return warband_sheet(Roster(list, numbered, seasoned=True), "Mine")


def card_of(hire, list="mercenaries"):
    ([card],) = sheet_of(hire, list=list).sections.values()
    return card


@pytest.mark.parametrize("name", shipped_warbands())
def test_everybody_is_on_the_page_and_in_the_text(name):
    warband = load_warband(name)
    sheet = warband_sheet(warband.roster, warband.name)
    page, text = as_page(sheet).decode().replace("&#39;", "'"), as_text(sheet)
    assert all(each.name in page and each.name in text for each in warband.warriors)
    assert max(map(len, text.splitlines())) <= 80
    assert not sheet.facts


def test_every_skill_and_trait_has_its_brief():
    assert set(briefs()) == {*catalogue.traits(), RIDE, HANDLING} - {ANY_MOUNT}
    assert set(TOKENS) == set(Token)


def test_saves_are_given_on_foot_and_mounted_and_with_a_shield_slung():
    card = card_of(
        Hire("Hans", "captain", ("halberd", "shield", "heavy-armour", "barding"), mount="warhorse")
    )
    assert [(line.who, line.save) for line in card.profiles] == [("On foot", "4+/5+"), ("Warhorse", "2+/3+")]
    assert "−1 M" in card.facts["Armour"] and "barding (−1 M)" in card.facts["Mount"]
    assert "has not learnt to ride" in card.facts["Mount"]
    assert card_of(Hire("Fang", "cold-one-beasthound"), "dark-elves").profiles[0].save == "6+"


def test_ranges_and_strengths_count_his_skills_and_advances():
    skills, career = ("mighty-blow", "eagle-eyes"), Career(experience=4, advances=(Stat.S,))
    card = card_of(Hire("Hans", "captain", ("great-weapon", "bow"), skills, career=career))
    assert [each[:3] for each in card.weapons] == [
        ("Great weapon", "", 7),
        ("Bow", '30"', 3),
        ("Dagger", "", 5),
    ]
    assert (card.facts["Advances"], card.track.experience, card.track.next_advance) == ("+1 S", 24, 28)


def test_the_track_shades_what_he_has_and_marks_each_advance():
    page = as_page(sheet_of(Hire("Hans", "warrior", group="Pikes", career=Career(experience=3)))).decode()
    assert page.count('<li class="had') == 3
    assert re.findall(r'advance">(\d+)<', page) == ["2", "5", "9", "14"]


def test_spells_and_injuries_are_spelt_out():
    career = Career(injuries=("leg-wound",))
    facts = card_of(Hire("Wizgit", "shaman", spells=("fires-of-uzhul",), career=career), "orcs").facts
    assert facts["Spells"] == "Fires of U'Zhul (7+, 18\"): S4 hit on the first model in line"
    assert facts["Injuries"] == "Leg wound (−1 M)"


@pytest.mark.parametrize(("orcs", "goblins", "out"), [(4, 0, "1"), (5, 0, "2"), (4, 2, "1.5"), (0, 0, "0")])
def test_the_rout_test_comes_at_a_quarter_and_goblins_count_for_half(orcs, goblins, out):
    hires = [Hire("Zag", "orc-boy")] * orcs + [Hire("Snik", "goblin")] * goblins
    assert sheet_of(*hires, list="orcs").figures["Rout test at"] == f"{out} out"


def test_an_unfinished_warband_says_what_it_lacks():
    assert "one leader, not 0 (warband.build)" in sheet_of().facts["Not legal"]


def test_names_stay_text_and_the_page_asks_for_no_other_file():
    name = "<script>{{ 6 * 7 }}\x1b[2J"
    hires = Hire(name, "captain", mount="mule", mount_name=name), Hire(name, "warrior", group=name, id=1)
    sheet = warband_sheet(Roster("mercenaries", hires), name, summary=name)
    page = as_page(sheet).decode()
    assert "<script>" not in page and "&lt;script&gt;{{ 6 * 7 }}" in page
    assert not re.search(r"(src|href)=|url\((?!data:)", page)
    assert "\x1b" not in as_text(sheet)


def test_a_name_is_not_respelt():
    hire = Hire("Hans", "captain", mount="mule", mount_name="d'Or", career=Career(hates=("van Hal",)))
    facts = card_of(hire).facts
    assert facts["Mount"].startswith("d'Or") and facts["Hates"] == "van Hal"


@pytest.mark.parametrize(("name", "file"), [("../The Pikes", "the-pikes.html"), ("???", "warband.html")])
def test_a_kept_sheet_stays_in_the_data_folder(tmp_path, monkeypatch, name, file):
    monkeypatch.setenv("HOOFBEAT_DATA", str(tmp_path))
    sheet = sheet_of()._replace(name=name)
    assert keep_sheet(sheet) == tmp_path / "sheets" / file
    assert (tmp_path / "sheets" / file).read_bytes() == as_page(sheet)


def test_a_campaigns_sheet_has_the_treasury_the_store_and_who_is_absent():
    season = opening(
        [Entrant(name, load_warband(name).roster, "moss") for name in ("witch-hunters", "orcs")], 20
    )
    company = replace(season.companies[0], shards=2, renown=5, ledger=()).stocked(
        "sword", "sword", "mule", "map"
    )
    season = season.put(season.paid(company, 85, "Loot"), replace(season.people[0], misses=2))
    sheet = campaign_sheet(season, 0)
    assert [sheet.figures[each] for each in ("Treasury", "Shards", "Renown")] == ["85 gc", "2", "5 of 20"]
    assert sheet.facts == {
        "In store": "a map (one re-roll in exploring), mule, sword ×2",
        "Absent": "Voss misses 2 games",
    }
    assert sheet.sections["Heroes"][0].absence == "misses 2 games"
    assert sheet.figures["Rout test at"] == "3 out"  # of the twelve who turn out
    over = replace(season, round=6, outcome=Outcome(1, "renown"))
    assert campaign_sheet(over, 0).summary == "orcs won the campaign, after 6 rounds."
