"""The layout of a command's `--help`."""

import re
from typing import Any

from typer.core import TyperCommand

PYTHON_TYPE = re.compile(r" <.+>$")


class PlainCommand(TyperCommand):
    """Typer writes a Python type after each argument's name, as in `FILE <path>`. A player needs none."""

    def format_options(self, ctx: Any, formatter: Any) -> None:
        for kind in ("argument", "option"):
            params = [each for each in self.get_params(ctx) if each.param_type_name == kind]
            records = filter(None, (each.get_help_record(ctx) for each in params))
            with formatter.section(f"{kind.capitalize()}s"):
                formatter.write_dl([(PYTHON_TYPE.sub("", name), text) for name, text in records])
