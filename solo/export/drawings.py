"""A player's SVG, fit for a book: it runs nothing, fetches nothing, and says nothing of who made it."""

import re
from base64 import b64decode
from contextlib import suppress
from xml.etree import ElementTree

from solo.export import photos, typeset
from solo.export.images import Unusable, data_address

_ACTIVE = r"(?i)@import|url\((?!\s*['\"]?#)|\\"
_PRIVATE = (
    rb"(?s)<!--.*?-->|<metadata\b[^>]*/>|<metadata\b.*?</metadata>|\s(?:sodipodi|inkscape):[\w-]+=\"[^\"]*\""
)


def cleaned(data: bytes) -> bytes:
    """Raises Unusable."""
    data = re.sub(_PRIVATE, b"", _still(data))
    data = re.sub(rb"data:image/(?:png|jpeg);base64,([^\"']*)", _cleaned_within, data)
    if not typeset.why_unusable():
        try:
            typeset.as_png(data, 50)
        except typeset.Failed:
            raise Unusable("the file is damaged. Save it again") from None
    return data


def _cleaned_within(address: re.Match[bytes]) -> bytes:
    with suppress(ValueError):
        if photo := photos.cleaned(b64decode(re.sub(rb"&#\w+;", b"", address[1]))):
            return data_address(*photo).encode()
    raise Unusable("a picture within it is damaged. Save it as a PNG")


def _still(data: bytes) -> bytes:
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


def _is_active(element: ElementTree.Element) -> bool:
    tag = element.tag.rpartition("}")[2]
    if tag in ("script", "foreignObject", "set", "animate") or "/xhtml}" in element.tag:
        return True
    return bool(tag == "style" and re.search(_ACTIVE, "".join(element.itertext()))) or any(
        name.startswith("on")
        or (name.endswith("href") and not value.startswith(("#", "data:image/png", "data:image/jpeg")))
        or ("}" not in name and re.search(_ACTIVE, value))
        for name, value in element.attrib.items()
    )
