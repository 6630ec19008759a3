"""The errands that a warrior may be given."""

from enum import Enum

from msgspec import Struct

from game.ai.skirmish.ways import Goal


class Job(Enum):
    """Each value says why he moves."""

    SEARCH = "keeps still to search"
    SEEK = "races for the place to search"
    FETCH = "goes for the counters"
    CARRY = "carries the counters home"
    CATCH = "goes after a stray"
    DRIVE = "leads the train off"
    ESCORT = "screens the carrier"
    CLEAR = "goes ahead of the train"
    HUNT = "goes after whoever has the prize"
    GUARD = "goes to guard the stash"
    HOLD = "makes for the objective, and holds it"
    SHELTER = "keeps out of harm's way"
    AID = "goes to help his friends"
    FIGHT = "closes with the enemy"


HOMEWARD = (Job.CARRY, Job.DRIVE)
RUNNERS = (Job.SEARCH, Job.SEEK, Job.FETCH, Job.CATCH, *HOMEWARD)
SPARE = (Job.ESCORT, Job.CLEAR, Job.HUNT, Job.GUARD, Job.FIGHT)  # who can be called off to a melee


class Errand(Struct, frozen=True):
    """He is content anywhere within `room` of the goal, where there may be an `animal` to catch."""

    job: Job
    goal: Goal
    room: float = 0.0
    animal: int | None = None
