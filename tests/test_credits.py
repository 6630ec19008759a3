import re
from pathlib import Path

from run import runtime_requirements


def test_every_dependency_has_its_licence_in_the_credits():
    page = (Path(__file__).parent.parent / "docs" / "credits.md").read_text(encoding="utf-8")
    credited = set(re.findall(r"^\| ([\w-]+) \| [^|]+ \| [^|]+ \|$", page, re.MULTILINE))
    assert {re.split("[<>=]", each)[0] for each in runtime_requirements()} <= credited
