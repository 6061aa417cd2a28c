"""Chance as a hash of seed, scene and key: undo cannot re-roll, and a prompt cannot move a die."""

from collections.abc import Sequence
from hashlib import blake2b
from random import Random, SystemRandom
from typing import TypeVar

from msgspec import Struct

T = TypeVar("T")


def fresh_seed() -> int:
    return SystemRandom().randrange(10**9)


class Chance(Struct, frozen=True):
    seed: int
    scene: int

    def fraction(self, key: str) -> float:
        """At least 0 and below 1."""
        digest = blake2b(f"{self.seed}/{self.scene}/{key}".encode(), digest_size=6).digest()
        return int.from_bytes(digest, "big") / 2**48

    def pick(self, key: str, options: Sequence[T]) -> T:
        return options[int(self.fraction(key) * len(options))]

    def dice(self, key: str, count: int, sides: int = 6) -> list[int]:
        """Each die has its own key, so adding one to a pool leaves the others as they fell."""
        return [1 + int(self.fraction(f"{key}/{index}") * sides) for index in range(count)]

    def stream(self, key: str) -> Random:
        """For a decision that needs many numbers. The seed cannot be read back from it."""
        return Random(int(self.fraction(key) * 2**48))
