"""The fields of a profile of nine characteristics."""

from msgspec.structs import astuple, replace

from game.rules.common.profile import HEADINGS, HIGHEST, Profile
from game.scenarios.sandbox.fields import Number, Numbers

STAT = "stat-"  # and the name of a profile's field


def profile_numbers(profile: Profile, prefix: str = "", fewest_wounds: int = 1) -> Numbers:
    stats = zip(Profile.__struct_fields__, HEADINGS, astuple(profile), strict=True)
    return Numbers(
        tuple(
            Number(prefix + STAT + name, label, value, fewest_wounds * (name == "wounds"), HIGHEST)
            for name, label, value in stats
        )
    )


def with_stat(profile: Profile, key: str, value: int) -> Profile:
    return replace(profile, **{key.removeprefix(STAT): value})
