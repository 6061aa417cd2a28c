"""Built-in packs, kept ready-read so that starting a game does not parse YAML."""

import os
from contextlib import suppress
from functools import cache
from pathlib import Path
from zlib import crc32

from msgspec import MsgspecError, msgpack

from solo import disk
from solo.engine.game import Registry
from solo.packs.pack import Pack, errors_in
from solo.paths import cache_dir

_CODE = Path(__file__).parents[1]


def cached_pack(registry: Registry, path: Path, games: tuple[str, ...]) -> Pack:
    file = cache_dir() / "packs" / f"{path.name}-{crc32(os.fsencode(path)):08x}.msgpack"
    stamp = _code_stamp() + _stamp(path)
    with suppress(OSError, MsgspecError):
        kept = file.read_bytes()
        # The sum covers the stamp, so one test finds a stale file and a damaged one.
        if kept[:8] == _sum(stamp, kept[8:]):
            return msgpack.decode(kept[8:], type=Pack)
    from solo.packs.read import read_pack

    pack = read_pack(registry, path, games)
    if not errors_in(pack.problems):
        with suppress(UnicodeError, OSError):
            body = msgpack.encode(pack)
            file.parent.mkdir(parents=True, exist_ok=True)
            disk.replace(file, _sum(stamp, body) + body, sync=False)
    return pack


@cache
def _code_stamp() -> bytes:
    """Changes with the code that reads packs or gives their records a shape."""
    parts = ("packs", "games", "words/library.py", "text.py", "yaml_reader.py")
    return b"".join(_stamp(_CODE / part) for part in parts)


def _stamp(top: Path) -> bytes:
    files = [str(top)] if top.is_file() else []
    for folder, folders, names in os.walk(top):
        folders[:] = [name for name in folders if name != "__pycache__"]
        files += [f"{folder}{os.sep}{name}" for name in names]
    stats = []
    for file in sorted(files):
        with suppress(OSError):
            stat = os.stat(file)  # noqa: PTH116
            stats.append((file, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns))
    return ascii(stats).encode()


def _sum(stamp: bytes, body: bytes) -> bytes:
    return b"%08x" % crc32(body, crc32(stamp))
