import io
import sys

from tests.cli.running import run


def test_a_rule_is_printed_with_its_tables(capsys):
    lines = [line.split() for line in run(capsys, "rules", "whoa-boy.roll").out.splitlines()]
    assert ["3–4", "Rider", "falls", "stunned,", "S2", "hit"] in lines


def test_the_json_of_a_search_has_the_tables_in_its_text(capsys):
    best = run(capsys, "rules", "whoa boy", "--json").json[0]
    assert set(best) == {"id", "title", "text"}
    assert "3–4 | Rider falls | stunned, S2 hit" in best["text"]


def test_a_terminal_that_knows_only_ascii_gets_the_text(monkeypatch, capsys):
    terminal = io.TextIOWrapper(io.BytesIO(), "ascii")
    monkeypatch.setattr(sys, "stdout", terminal)
    assert run(capsys, "rules", "whoa-boy.roll").status == 0
    assert b"3?4" in terminal.buffer.getvalue()


def test_an_id_prints_its_rule_alone_and_names_the_other_matches(capsys):
    rule, others = run(capsys, "rules", "whoa-boy.roll").out.split("See also:")
    assert rule.startswith("The Whoa Boy! table") and "mount.control" not in rule
    assert "mount.control" in others
    assert "Keeping control" in run(capsys, "rules", "whoa").out
