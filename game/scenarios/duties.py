"""A task on the agenda as a position's `due` has it: its word, and then its names and numbers."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from game.files.errors import BadInput
from game.files.names import look_up
from game.rules.common.agenda import AgendaEntry

TaskT = TypeVar("TaskT", bound=AgendaEntry[Any])

Duty = tuple[Any, ...]  # read as it is written, for only its word can tell whether "7" is a name
Signature = tuple[type, ...]  # for each argument, `str` for a piece's name or `int` for a number


def duty_of(job: AgendaEntry[Any], signature: Signature, names: Mapping[int, str]) -> Duty:
    arguments = zip(signature, job.args, strict=True)
    return job.do.value, *(names[int(each)] if kind is str else each for kind, each in arguments)


def task_from(
    duty: Duty, shape: type[TaskT], signatures: Mapping[Any, Signature], id_of: Callable[[str], int]
) -> TaskT:
    word, *arguments = duty or ("",)
    do = look_up(str(word), {each.value: each for each in signatures}, "duty")
    if len(arguments) == len(signatures[do]):
        arguments = list(map(_as_meant, signatures[do], arguments))
    if tuple(map(type, arguments)) != signatures[do]:
        wanted = " and ".join("a name" if kind is str else "a number" for kind in signatures[do])
        raise BadInput(f"{do} takes {wanted or 'nothing'}")
    return shape.of(do, *(id_of(each) if isinstance(each, str) else each for each in arguments))


def _as_meant(kind: type, written: object) -> object:
    """Digits may be a name or a number, in quotes or not."""
    is_digits = type(written) in (str, int) and str(written).isdecimal()
    return kind(written) if is_digits else written
