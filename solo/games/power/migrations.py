"""Changes to what a finished scene saves. Add to the end, and never change a step that has been released."""

from typing import Any


def _to_2(scene: dict[str, Any]) -> None:
    """A Relationship is a person in the cast, as well as an aspect."""
    for entry in scene.get("cast", ()):
        if entry["role"] == "aspect" and entry["data"]["type"] in ("family", "romance", "partner", "friend"):
            entry["parts"] = [["person", ""]]


MIGRATIONS = (_to_2,)
