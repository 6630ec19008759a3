import re
from collections import Counter
from pathlib import Path

import game
from game.files.names import slug
from game.files.places import ASSETS, MAPS
from game.rules import references, rulebook
from game.rules.skirmish.options import Options

QUOTED_ID = re.compile(r'"([a-z][a-z-]+\.(?!toml"|tmx")[a-z-]+)"')


def ids_in_use():
    package = Path(game.__file__).parent
    sources = [path for folder in ("rules", "scenarios") for path in (package / folder).rglob("*.py")]
    data = [
        *(ASSETS / "skirmish").glob("*.toml"),
        *(ASSETS / "campaign").glob("*.toml"),
        *(ASSETS / "titan").glob("*.toml"),
        *(ASSETS / "lists").rglob("*.toml"),
        *MAPS.glob("*.toml"),
    ]
    return {id for path in sources + data for id in QUOTED_ID.findall(path.read_text("utf-8"))}


def test_the_rulebook_holds_exactly_the_rules_that_code_data_and_scenarios_name():
    assert set(rulebook.rules()) == ids_in_use()


def test_no_rule_has_two_entries():
    assert sum(len(chapter.rules) for chapter in rulebook.chapters()) == len(rulebook.rules())


def test_every_option_is_explained():
    book = " ".join(rule.full_text for rule in rulebook.rules().values())
    assert [name for name in map(slug, Options.__struct_fields__) if f"Option `{name}`" not in book] == []


def test_no_rules_own_text_speaks_of_file_syntax():
    assert [rule.id for rule in rulebook.rules().values() if "Option `" in rule.text] == []


def test_rulings_are_marked_as_such():
    assert "\nRuling: A shot that needs 7 or more is a miss." in rulebook.rules()["shoot.hit"].full_text


def test_a_term_belongs_to_one_rule_and_every_pointer_leads_somewhere():
    for ruleset in rulebook.rulesets():
        rules = [rule for chapter in rulebook.chapters_of(ruleset) for rule in chapter.rules]
        terms = Counter(term.lower() for rule in rules for term in rule.terms)
        assert [term for term, count in terms.items() if count > 1] == []
    assert {id for rule in rulebook.rules().values() for id in rule.see} <= set(rulebook.rules())


def test_the_longest_term_is_the_link_and_no_rule_links_to_itself():
    words, rule = "Mounted Combat Master, a hired sword, a Whoa Boy! roll", rulebook.rules()["whoa-boy.roll"]
    assert [(words[start:end], id) for start, end, id in references.mentions(words, rule)] == [
        ("Mounted Combat Master", "cavalry.combat-master"),
        ("hired sword", "warband.build"),
    ]


def test_related_rules_point_both_ways():
    stubborn, handling = (rulebook.rules()[id] for id in ("mule.stubborn", "handler.stubborn"))
    assert stubborn in references.related(handling) and handling in references.related(stubborn)


def test_a_scenarios_own_rule_is_known_by_its_id():
    assert (rulebook.title("wound.helmet"), rulebook.title("mine.own")) == ("Helmets", "mine.own")
