"""The limit that a process keeps on itself while it runs what may have come from someone else."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def memory_capped(most: int) -> Iterator[None]:
    """To `most` bytes more than it has. Windows has no such limit, and macOS does not keep it."""
    if sys.platform != "linux":
        yield
        return
    import resource

    # A library written in Rust aborts when it is refused memory.
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    before = resource.getrlimit(resource.RLIMIT_DATA)
    used = int(Path("/proc/self/statm").read_bytes().split()[5]) * resource.getpagesize()
    cap = min(limit for limit in (used + most, *before) if limit != resource.RLIM_INFINITY)
    resource.setrlimit(resource.RLIMIT_DATA, (cap, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_DATA, before)
