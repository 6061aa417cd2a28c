"""Changes to what a finished scene saves. Add to the end, and never change a step that has been released."""

from typing import Any


def _to_2(scene: dict[str, Any]) -> None:
    """The decks leave the cast. Who was saved and lost is read from the deeds."""
    cast = scene.get("cast", [])
    for decks in [entry for entry in cast if entry["role"] == "deck"]:
        cast.remove(decks)
        scene["box"] = {"decks": decks["data"]}
    for gone in ("cards", "last_saved", "last_lost", "familiar"):
        scene["state"].pop(gone, None)


MIGRATIONS = (_to_2,)
