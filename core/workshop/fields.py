"""Reading the parts of a workshop's file. Anyone may have written it, so each part is checked."""

import base64
import re
import zlib
from typing import Any

LONGEST = {  # characters in each of a leader's texts
    "title": 60,
    "introduction": 1000,
    "link": 8000,
    "text": 1000,
    "hint": 500,
    "answer": 40,
    "tolerance": 40,
    "explanation": 1000,
    "option": 200,
    "reply": 500,
}
_HALF_A_LETTER = re.compile("[\ud800-\udfff]")  # JSON can spell one, but no page can show it


class WorkshopError(ValueError):
    """A workshop can't be read or followed. The message says why, and holds no leader's text."""


def damaged(reason: str) -> WorkshopError:
    return WorkshopError(f"It is damaged: {reason}.")


def is_text(value: Any) -> bool:
    return isinstance(value, str) and not _HALF_A_LETTER.search(value)


def text_in(fields: dict[str, Any], name: str, limit: str = "") -> str:
    """An empty text if it is left out. `limit` names its limit, if `name` doesn't."""
    value, longest = fields.get(name, ""), LONGEST[limit or name]
    if not is_text(value):
        raise damaged(f"a “{name}” is not text")
    if len(value) > longest:
        raise damaged(f"a “{name}” is longer than {longest:,} characters")
    return str(value)


def pack(data: bytes) -> str:
    """Compressed, and in letters that a link can hold."""
    return base64.urlsafe_b64encode(zlib.compress(data, level=9)).decode().rstrip("=")


def unpack(text: str, most: int) -> bytes:
    """What `pack` was given. It stops one byte past `most`, however much there is."""
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(base64.urlsafe_b64decode(text + "=="), most + 1)
    except (ValueError, zlib.error):
        data = b""
    if len(data) <= most and not unpacker.eof:  # the checksum comes last
        raise damaged("a part of it is missing or has changed")
    return data
