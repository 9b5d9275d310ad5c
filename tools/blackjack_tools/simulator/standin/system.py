"""Stands in for `os`, so that a seed can fix the random bytes."""

import hashlib
import os

from .world import world

listdir, mkdir, remove, rename = os.listdir, os.mkdir, os.remove, os.rename


def urandom(count: int) -> bytes:
    """Up to 32 bytes."""
    if world.seed is None:
        return os.urandom(count)
    world.random_reads += 1
    return bytes(hashlib.sha256(f"{world.seed} {world.random_reads}".encode()).digest()[:count])
