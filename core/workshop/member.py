"""What a class knows of one member, and the copy of that which the leader's browser keeps."""

import hashlib
import json
from dataclasses import dataclass, field, replace
from functools import cached_property

from ..course.progress import Progress
from ..course.progress_file import from_json, to_json

MEMBER_BYTES = 2000  # of memory, for a member who has answered nothing
_LONGEST_SCREEN = 200


@dataclass(frozen=True)
class Member:
    name: str
    progress: Progress = field(default_factory=Progress)  # on the class's path only
    screen: str = ""  # the name of the one that they last opened
    visits: tuple[str, ...] = ()  # one for each tab, to tell whether any is still connected
    size: int = MEMBER_BYTES

    @cached_property
    def copy(self) -> str:
        """A progress file with one more field. It is written only when the member has changed."""
        document = json.loads(to_json(replace(self.progress, name=self.name), indent=None))
        return json.dumps(
            document | {"screen": self.screen}, separators=(",", ":"), ensure_ascii=False
        )


def read_copy(copy: str) -> Member | None:
    """None if it is damaged."""
    try:
        progress, screen = from_json(copy), json.loads(copy)["screen"]
    except (ValueError, KeyError):
        return None
    return Member(progress.name, Progress(progress.events), str(screen)[:_LONGEST_SCREEN])


def key_of(token: str) -> str:
    """What a member is filed under. The leader's browser gets this, which can't write as them."""
    return hashlib.sha256(token.encode()).hexdigest()[:32]
