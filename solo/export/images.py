"""The pictures that a player has put in their journal. They come from the campaign's folder or not at all."""

import re
from pathlib import Path
from typing import TYPE_CHECKING

from solo import disk
from solo.engine.game import Colours
from solo.export import typeset
from solo.export.book import Book, Warn, walk
from solo.paths import config_dir, shipped
from solo.text import one_line

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

MAX_BYTES = 20_000_000

MEDIA_TYPES = {".png": "image/png", ".jpg": "image/jpeg", ".gif": "image/gif", ".svg": "image/svg+xml"}

_COVER = "book/cover.svg"
_SIGNATURES = {b"\x89PNG\r\n\x1a\n": ".png", b"\xff\xd8\xff": ".jpg", b"GIF8": ".gif"}
_ACTIVE = re.compile(r"@import|url\((?!\s*['\"]?#)|\\", re.IGNORECASE)


class _Unusable(Exception):
    """Says why, and what to do about it."""


def gather_images(book: Book, folder: Path, warn: Warn) -> dict[str, bytes]:
    """By the names that the book now calls them. One that cannot be used gives way to its caption."""
    files: dict[str, bytes] = {}
    names: dict[str, str] = {}
    for node in (node for part in book.parts for node in walk(part.blocks) if node.kind == "image"):
        if node.value not in names:
            try:
                data, ending = _load(folder, node.value)
                names[node.value] = f"picture-{len(files) + 1}{ending}"
                files[names[node.value]] = data
            except _Unusable as problem:
                names[node.value] = ""
                warn(f"The picture {one_line(node.value)[:200]} was left out: {problem}.")
        if names[node.value]:
            node.value = names[node.value]
        else:
            node.kind, node.children, node.value = "em", [f"[{node.text or one_line(node.value)}]"], ""
    for figure in (block for part in book.parts for block in part.blocks if block.kind == "figure"):
        if figure.nodes[0].kind != "image":
            figure.kind = "paragraph"
    return files


def cover_art(campaign: Path, colours: Colours, warn: Warn) -> bytes:
    """The campaign's own, else the player's, else ours in the game's colours."""
    for folder, name in ((campaign, f"templates/{_COVER}"), (config_dir() / "templates", _COVER)):
        if (folder / name).exists():
            try:
                return _still_svg(_load(folder, name)[0])
            except _Unusable as problem:
                warn(f"{folder / name}: {problem}. The built-in cover was used.")
    art = (shipped("templates") / _COVER).read_bytes()
    for old, new in zip(Colours().cover.split(), colours.cover.split(), strict=True):
        art = art.replace(old.encode(), new.encode())
    return art


def _load(folder: Path, source: str) -> tuple[bytes, str]:
    elsewhere = _Unusable(f"pictures are read only from inside {folder}. Copy it there")
    # Before the disk is asked anything: on Windows a path can name another machine.
    if re.match(r"[a-zA-Z][\w+.-]*:|[/\\]{2}", source):
        raise elsewhere
    try:
        path = (folder / source).resolve()
        if not path.is_relative_to(folder.resolve()):
            raise elsewhere
        if not path.is_file():
            raise _Unusable(f"there is no such file in {folder}")
        if path.stat().st_size > MAX_BYTES:
            raise _Unusable(f"it is over {MAX_BYTES // 10**6} MB. Save a smaller copy")
        data = path.read_bytes()
    except OSError as error:
        raise _Unusable(disk.reason(error)) from error
    except (ValueError, RuntimeError) as error:
        raise _Unusable("its path leads nowhere") from error
    ending = next((ending for start, ending in _SIGNATURES.items() if data.startswith(start)), ".svg")
    if ending == ".svg":
        data = _still_svg(data)
    if not typeset.why_unusable():
        try:
            typeset.as_png(data, 50)
        except typeset.Failed:
            raise _Unusable("the file is damaged. Save it again") from None
    return data, ending


def _still_svg(data: bytes) -> bytes:
    """An SVG that runs nothing and fetches nothing."""
    from xml.etree import ElementTree

    unknown = _Unusable("it is not a PNG, JPEG, GIF or SVG. Save it as one of those")
    if b"<!ENTITY" in data or b"\0" in data:
        raise unknown
    data = re.sub(rb"<!DOCTYPE[^>\[]*>|<\?xml-stylesheet[^>]*>", b"", data)
    try:
        root = ElementTree.fromstring(data)
    except (ElementTree.ParseError, ValueError, LookupError):
        raise unknown from None
    if root.tag != "{http://www.w3.org/2000/svg}svg":
        raise unknown
    if any(map(_is_active, root.iter())):
        raise _Unusable("it has a script in it or draws on other files. Save it as a PNG")
    return data


def _is_active(element: "Element") -> bool:
    tag = element.tag.rpartition("}")[2]
    if tag in ("script", "foreignObject", "set", "animate") or "/xhtml}" in element.tag:
        return True
    return bool(tag == "style" and _ACTIVE.search("".join(element.itertext()))) or any(
        name.startswith("on")
        or (name.endswith("href") and not value.startswith(("#", "data:image/png", "data:image/jpeg")))
        or ("}" not in name and _ACTIVE.search(value))
        for name, value in element.attrib.items()
    )
