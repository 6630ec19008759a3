import subprocess
import sys

from game.rules import rulebook
from tests.rulings_page import PAGE


def test_the_page_is_fresh(tmp_path):
    made = tmp_path / "rulings.md"
    subprocess.run([sys.executable, "-m", "tests.rulings_page", made], cwd=PAGE.parents[1], check=True)
    is_fresh = made.read_text("utf-8") == PAGE.read_text("utf-8")
    assert is_fresh, "run: python -m tests.rulings_page"


def test_it_has_every_ruling_and_the_house_tables_alone():
    page = PAGE.read_text("utf-8")
    notes = [note for rule in rulebook.rules().values() for note in (*rule.rulings, *rule.house)]
    assert [note for note in notes if " ".join(note.split()) not in page] == []
    assert (page.count("*Weapons (House)*"), page.count("| Mount rears |")) == (1, 0)
