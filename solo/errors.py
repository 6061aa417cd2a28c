"""The one kind of error that a player sees."""

from collections.abc import Iterable


class SoloError(Exception):
    """Something the player can mend. The message names the cause and the cure."""


def did_you_mean(typed: str, known: Iterable[str]) -> str:
    """A sentence offering the nearest known word, led by a space; empty if none is near."""
    from difflib import get_close_matches

    near = get_close_matches(typed.casefold(), list(known), n=1)
    return f" Did you mean '{near[0]}'?" if near else ""
