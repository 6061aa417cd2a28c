"""The pictures that a player has put in their journal. They come from the campaign's folder or not at all."""

import re
from base64 import b64decode, b64encode
from contextlib import suppress
from pathlib import Path, PurePath
from typing import TYPE_CHECKING

from solo import disk
from solo.export import typeset
from solo.export.book import Book, Warn, walk
from solo.export.destination import EXPORTS
from solo.text import one_line

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

MAX_BYTES = 20_000_000

MEDIA_TYPES = {".png": "image/png", ".jpg": "image/jpeg", ".gif": "image/gif", ".svg": "image/svg+xml"}
ENDINGS = (*MEDIA_TYPES, ".jpeg", ".webp")

_ACTIVE = r"(?i)@import|url\((?!\s*['\"]?#)|\\"
_PRIVATE_SVG = (
    rb"(?s)<!--.*?-->|<metadata\b[^>]*/>|<metadata\b.*?</metadata>|\s(?:sodipodi|inkscape):[\w-]+=\"[^\"]*\""
)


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
    from solo.export.photos import cleaned

    try:
        if not path.is_file():
            raise Unusable(missing)
        if path.stat().st_size > MAX_BYTES:
            raise Unusable(f"it is over {MAX_BYTES // 10**6} MB. Save a smaller copy")
        data = path.read_bytes()
    except OSError as error:
        raise Unusable(disk.reason(error)) from error
    if photo := cleaned(data):
        return photo
    data = re.sub(
        rb"data:image/(?:png|jpeg);base64,([^\"']*)",
        _cleaned_within,
        re.sub(_PRIVATE_SVG, b"", _still_svg(data)),
    )
    if not typeset.why_unusable():
        try:
            typeset.as_png(data, 50)
        except typeset.Failed:
            raise Unusable("the file is damaged. Save it again") from None
    return data, ".svg"


def data_address(data: bytes, ending: str) -> str:
    return f"data:{MEDIA_TYPES[ending]};base64,{b64encode(data).decode()}"


def _cleaned_within(address: re.Match[bytes]) -> bytes:
    from solo.export.photos import cleaned

    with suppress(ValueError):
        if photo := cleaned(b64decode(re.sub(rb"&#\w+;", b"", address[1]))):
            return data_address(*photo).encode()
    raise Unusable("a picture within it is damaged. Save it as a PNG")


def _still_svg(data: bytes) -> bytes:
    """An SVG that runs nothing and fetches nothing."""
    from xml.etree import ElementTree

    unknown = Unusable("it is not a PNG, JPEG, WebP, GIF or SVG. Save it as one of those")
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
        raise Unusable("it has a script in it or draws on other files. Save it as a PNG")
    return data


def _is_active(element: "Element") -> bool:
    tag = element.tag.rpartition("}")[2]
    if tag in ("script", "foreignObject", "set", "animate") or "/xhtml}" in element.tag:
        return True
    return bool(tag == "style" and re.search(_ACTIVE, "".join(element.itertext()))) or any(
        name.startswith("on")
        or (name.endswith("href") and not value.startswith(("#", "data:image/png", "data:image/jpeg")))
        or ("}" not in name and re.search(_ACTIVE, value))
        for name, value in element.attrib.items()
    )
