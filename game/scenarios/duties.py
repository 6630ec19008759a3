"""A task on the agenda as a position's `due` has it: its word, and then its names and numbers."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from game.files.errors import BadInput
from game.files.names import look_up
from game.rules.common.agenda import AgendaEntry

TaskT = TypeVar("TaskT", bound=AgendaEntry[Any])

Duty = tuple[str | int, ...]
Signature = tuple[type, ...]  # for each argument, `str` for a piece's name or `int` for a number


def duty_of(job: AgendaEntry[Any], signature: Signature, names: Mapping[int, str]) -> Duty:
    arguments = zip(signature, job.args, strict=True)
    return job.do.value, *(names[int(each)] if kind is str else each for kind, each in arguments)


def task_from(
    duty: Duty, shape: type[TaskT], signatures: Mapping[Any, Signature], id_of: Callable[[str], int]
) -> TaskT:
    word, *arguments = duty or ("",)
    do = look_up(str(word), {each.value: each for each in signatures}, "duty")
    if tuple(map(type, arguments)) != signatures[do]:
        wanted = " and ".join("a name" if kind is str else "a number" for kind in signatures[do])
        raise BadInput(f"{do} takes {wanted or 'nothing'}")
    return shape.of(do, *(id_of(each) if isinstance(each, str) else each for each in arguments))
