#!/usr/bin/env python3
"""Sets Hoofbeat up in .venv, then runs it. This file needs nothing but Python.

python3 run.py            play
python3 run.py test       run the tests; anything after `test` goes to pytest
python3 run.py COMMAND    any other command: see `python3 run.py --help`
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)
INTERRUPTED = 130
ON_ALL_CORES = ("--numprocesses=auto", "--maxprocesses=8", "--dist=worksteal")


def succeeds(*command: object, quietly: bool = False) -> bool:
    """Whatever it prints goes to standard error, which keeps a command's own output clean."""
    output = subprocess.DEVNULL if quietly else sys.stderr
    try:
        return subprocess.run(list(map(str, command)), stdout=output, stderr=output).returncode == 0
    except OSError:
        return False


def make_environment() -> None:
    if succeeds(PYTHON, "-m", "pip", "--version", quietly=True):
        return
    if not succeeds(sys.executable, "-m", "venv", "--clear", VENV):
        sys.exit(f"Could not make {VENV}. On Debian and Ubuntu, install python3-venv first.")


def install(purpose: str, requirements: "list[str]") -> None:
    """Installs once, and again whenever the requirements change."""
    stamp = VENV / f"installed-{purpose}"
    digest = hashlib.sha256("\n".join(requirements).encode()).hexdigest()
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == digest:
        return
    print(f"Installing what Hoofbeat needs to {purpose}. This happens once.", file=sys.stderr)
    make_environment()
    if not succeeds(PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *requirements):
        sys.exit("The installation failed, for the reason above. Run the same command to try again.")
    stamp.write_text(digest)


def runtime_requirements() -> "list[str]":
    lines = (line.partition("#")[0].strip() for line in (ROOT / "requirements.txt").read_text().splitlines())
    return [line for line in lines if line]


def test_requirements() -> "list[str]":
    import tomllib  # only here: an older Python must get as far as being told that it is too old

    return list(tomllib.loads((ROOT / "pyproject.toml").read_text())["dependency-groups"]["dev"])


def hand_over(*arguments: str) -> int:
    """In this process's place, so that whatever stops the one stops the other. Windows cannot do that."""
    command = [str(PYTHON), *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    return subprocess.call(command)


def main(arguments: "list[str]") -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Hoofbeat needs Python {}.{} or later.".format(*OLDEST_PYTHON))
    install("play", runtime_requirements())
    if arguments[:1] != ["test"]:
        return hand_over(str(ROOT / "main.py"), *arguments)
    install("test", test_requirements())
    os.chdir(ROOT)
    return hand_over("-m", "pytest", *ON_ALL_CORES, *arguments[1:])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
