"""Seeds. Nothing in bookgen draws from a global random generator."""

import hashlib
import random
import secrets


def derive_seed(*parts: object) -> int:
    """A 63-bit seed that depends on every part, and is the same in every process."""
    digest = hashlib.blake2b(repr(parts).encode(), digest_size=8).digest()
    return int.from_bytes(digest) >> 1


def candidate_random(seed: int, index: int) -> random.Random:
    """The generator for one candidate, so that how candidates are batched changes nothing."""
    return random.Random(derive_seed(seed, index))


def fresh_seed() -> int:
    """Short enough to type, and exact in any JSON reader."""
    return secrets.randbelow(10**12)
