"""Changes to what a finished scene saves. Add to the end, and never change a step that has been released."""

from typing import Any


def _to_2(scene: dict[str, Any]) -> None:
    """A Relationship is a person in the cast, as well as an aspect."""
    for entry in scene.get("cast", ()):
        if entry["role"] == "aspect" and entry["data"]["type"] in ("family", "romance", "partner", "friend"):
            entry["parts"] = [["person", ""]]


MIGRATIONS = (_to_2,)

# The keys of the questions that 1.0.0 did not ask.
_ADDED = (
    *("make.before", "make.loss", "make.blame", "make.empowered", "make.described", "make.move", "life"),
    *("villain.more", "villain.return", "plot.target", "plot.capture", "plot.transform", "plot.why"),
    *("plot.need", "where", "whom", "against", "disaster", "think", "way", "write.panel", "defeat"),
    *("spoils", "hurt", "capture", "condition", "change.for_good", "transform", "transform.became"),
)
ADDED = ("origin.unfinished", *(f"power.{key}" for key in _ADDED))
