"""The `{slots}` in pack text. They name a table or a thing in the story, and can run nothing.

{street}  {Street}  {a street}      a roll or a story value; with a capital; with a or an
{ally.they}  {ally.Their}           pronouns: they, them, their, theirs, themself
{ally.is/are}                       the verb that agrees with those pronouns
{ally.first}  {ally.note}           the short name; what is known of them
{ally.quote}                        a sentence that the player wrote of them
{2d6}                               dice, rolled
{{ and }}                           a brace
"""

import re
from functools import lru_cache
from typing import NamedTuple, Protocol

from solo.dice import are_sound


class Named(Protocol):
    """Someone or something in the story."""

    @property
    def name(self) -> str: ...

    @property
    def short(self) -> str: ...

    @property
    def pronouns(self) -> str: ...

    @property
    def note(self) -> str: ...

    @property
    def is_plural(self) -> bool: ...

    @property
    def knows(self) -> bool: ...

    @property
    def without(self) -> tuple[str, ...]: ...


Value = str | int | Named | None

PRONOUN_FORMS = ("they", "them", "their", "theirs", "themself")
PARTS = (*PRONOUN_FORMS, "first", "note", "quote")
# What `when` can ask of someone, as in `person.knows`.
TRAITS = ("knows", "plural", "note")

_BRACES = re.compile(r"(\{\{|\}\}|\{[^{}]*\})")


class Slot(NamedTuple):
    name: str
    part: str
    has_article: bool
    has_capital: bool

    @property
    def is_dice(self) -> bool:
        """A table of that name comes first."""
        return not self.part and are_sound(self.name)

    @property
    def whole(self) -> str:
        """A table's id may itself end in a word like `first`."""
        return f"{self.name}.{self.part}" if self.part else self.name


@lru_cache(maxsize=4096)
def parse_slots(text: str) -> tuple[str | Slot, ...]:
    """The text as literal pieces and slots, in order."""
    pieces = _BRACES.split(text)
    return tuple(_parse(piece) if index % 2 else piece for index, piece in enumerate(pieces) if piece)


@lru_cache(maxsize=2**17)
def slots_in(text: str) -> tuple[Slot, ...]:
    return tuple(piece for piece in parse_slots(text) if isinstance(piece, Slot)) if "{" in text else ()


def literal(text: str) -> str:
    """As pack text in which no brace makes a slot."""
    return text.replace("{", "{{").replace("}", "}}")


def _parse(braced: str) -> str | Slot:
    if braced in ("{{", "}}"):
        return braced[0]
    written = braced[1:-1].strip()
    article, _, rest = written.partition(" ")
    has_article = bool(rest) and article.lower() in ("a", "an")
    body = rest.strip() if has_article else written
    name, _, part = body.rpartition(".")
    if not name or not (part.lower() in PARTS or "/" in part):
        name, part = body, ""
    has_capital = written[:1].isupper() or part[:1].isupper()
    return Slot(name.lower(), part if "/" in part else part.lower(), has_article, has_capital)
