"""The pictures that a player has put in their journal. They come from the campaign's folder or not at all."""

import re
from base64 import b64encode
from pathlib import Path, PurePath

from solo import disk
from solo.export.book import Book, Warn, walk
from solo.export.destination import EXPORTS
from solo.text import one_line

MAX_BYTES = 20_000_000

MEDIA_TYPES = {".png": "image/png", ".jpg": "image/jpeg", ".gif": "image/gif", ".svg": "image/svg+xml"}
ENDINGS = (*MEDIA_TYPES, ".jpeg", ".webp")


class Unusable(Exception):
    """Says why, and what to do about it."""


def gather_images(book: Book, folder: Path, warn: Warn, *, keeps_embeds: bool = False) -> dict[str, bytes]:
    """By the names that the book now calls them. One that cannot be used gives way to its caption.

    With `keeps_embeds`, an embed of something else in an Obsidian vault stays as it is.
    """
    files: dict[str, bytes] = {}
    names: dict[str, str] = {}
    for node in (node for part in book.parts for node in walk(part.blocks) if node.kind == "image"):
        embed = node.attributes.get("embed", "") * keeps_embeds
        if node.value not in names:
            try:
                data, ending = load_picture(folder, node.value)
                names[node.value] = f"picture-{len(files) + 1}{ending}"
                files[names[node.value]] = data
            except Unusable as problem:
                names[node.value] = ""
                if not embed or node.value.lower().endswith(ENDINGS):
                    warn(f"The picture {one_line(node.value)[:200]} was left out: {problem}.")
        if names[node.value]:
            node.value = names[node.value]
        else:
            node.children = [f"[{node.text or one_line(node.value)}]"]
            node.kind, node.value = "live" if embed else "em", embed
    for figure in (block for part in book.parts for block in part.blocks if block.kind == "figure"):
        if figure.nodes[0].kind != "image":
            figure.kind = "paragraph"
    return files


def load_picture(folder: Path, source: str) -> tuple[bytes, str]:
    """Its bytes and its ending. As in Obsidian, a bare name may be in any folder within."""
    elsewhere = Unusable(f"pictures are read only from inside {folder}. Copy it there")
    # Before the disk is asked anything: on Windows a path can name another machine.
    if re.match(r"[a-zA-Z][\w+.-]*:|[/\\]{2}", source):
        raise elsewhere
    try:
        path = folder / source
        if not path.exists() and PurePath(source).name == source:
            within = (each for each in folder.rglob("*") if each.name.casefold() == source.casefold())
            copies = (EXPORTS, disk.BACKUPS)
            path = min(
                (each for each in within if each.relative_to(folder).parts[0] not in copies), default=path
            )
        if not path.resolve().is_relative_to(folder.resolve()):
            raise elsewhere
    except (OSError, ValueError, RuntimeError) as error:
        raise Unusable("its path leads nowhere") from error
    return read_picture(path, f"there is no such file in {folder}")


def read_picture(path: Path, missing: str = "there is no such file") -> tuple[bytes, str]:
    # Not before they are needed: most books have no picture of the player's.
    from solo.export import drawings, photos

    try:
        if not path.is_file():
            raise Unusable(missing)
        if path.stat().st_size > MAX_BYTES:
            raise Unusable(f"it is over {MAX_BYTES // 10**6} MB. Save a smaller copy")
        data = path.read_bytes()
    except OSError as error:
        raise Unusable(disk.reason(error)) from error
    return photos.cleaned(data) or (drawings.cleaned(data), ".svg")


def data_address(data: bytes, ending: str) -> str:
    return f"data:{MEDIA_TYPES[ending]};base64,{b64encode(data).decode()}"
