"""What a browser keeps about live classes: the one that it has joined, and the one it leads."""

import json
import re
from dataclasses import asdict, dataclass

from ..course.progress import LONGEST_NAME
from .class_codes import class_id, code_of
from .workshop import LARGEST_FILE

_KEY = "[0-9a-f]{64}"
_PLAN = f"[A-Za-z0-9_-]{{1,{2 * LARGEST_FILE}}}"
_LETTER = "[^\ud800-\udfff]"  # JSON can spell half of a character, which no page can show


@dataclass(frozen=True)
class Membership:
    id: str  # the class's full id, so that another class with the same code gets nothing
    token: str  # random. Nobody else knows it, so nobody else can write as this member.
    name: str
    plan: str  # the id of one of our paths, or the text of a workshop's link

    @property
    def code(self) -> str:
        return code_of(self.id)


@dataclass(frozen=True)
class Leadership:
    secret: str
    plan: str

    @property
    def id(self) -> str:
        return class_id(self.secret)

    @property
    def code(self) -> str:
        return code_of(self.id)


def pass_text(held: Membership | Leadership | None) -> str:
    return json.dumps(asdict(held)) if held else ""


def read_membership(text: str) -> Membership | None:
    fields = _fields(text, id=_KEY, token=_KEY, name=f"{_LETTER}{{1,{LONGEST_NAME}}}", plan=_PLAN)
    return Membership(**fields) if fields else None


def read_leadership(text: str) -> Leadership | None:
    fields = _fields(text, secret=_KEY, plan=_PLAN)
    return Leadership(**fields) if fields else None


def _fields(text: str, **patterns: str) -> dict[str, str]:
    """The named fields of a JSON object, if every one is text that fits its pattern."""
    try:
        document = json.loads(text) if text else {}
        fields = {name: document[name] for name in patterns}
        return fields if all(re.fullmatch(patterns[name], fields[name]) for name in fields) else {}
    except (ValueError, RecursionError, KeyError, TypeError):
        return {}
