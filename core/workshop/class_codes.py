"""A class's three names, and the wait that follows a wrong code.

The leader's secret gives the class's id, and the id gives the short code. Neither step can be
undone. So a server that has forgotten a class can still tell its leader from everybody else.
"""

import hashlib
import re
from dataclasses import dataclass

# No vowels, so that no code spells a word, and no digits to mistake for letters.
_LETTERS = "BCDFGHJKMNPQRSTVWXYZ"
CODE_LENGTH = 8  # 26 billion codes

_FREE_MISSES = 2
_LONGEST_WAIT_SECONDS = 60


def class_id(secret: str) -> str:
    return hashlib.sha256(f"firstfit-class:{secret}".encode(errors="replace")).hexdigest()


def code_of(id: str) -> str:
    number, base = int(id, 16), len(_LETTERS)
    return "".join(_LETTERS[number // base**place % base] for place in range(CODE_LENGTH))


def spaced(code: str) -> str:
    """BCDF GHJK, which is easier to copy from a wall."""
    return f"{code[: CODE_LENGTH // 2]} {code[CODE_LENGTH // 2 :]}"


def read_code(typed: str) -> str | None:
    """The code, however it was spaced or capitalised. None if it can't be one."""
    code = re.sub(r"[\s-]", "", typed).upper()
    return code if len(code) == CODE_LENGTH and set(code) <= set(_LETTERS) else None


@dataclass
class Guesser:
    """One visitor's tries at a code. Counting by address would punish a whole classroom."""

    since: float  # when they arrived, or last missed
    misses: int = 0

    @property
    def pause(self) -> float:
        """The seconds between their last miss and their next try."""
        if self.misses <= _FREE_MISSES:
            return 0
        return min(_LONGEST_WAIT_SECONDS, 5 << (self.misses - _FREE_MISSES - 1))
