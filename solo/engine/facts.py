"""Facts: everything that a scene learnt from the player, from chance or from the packs."""

from typing import Literal

from msgspec import Struct, json, structs

from solo.engine.page import Beat

QuestionKind = Literal["text", "name", "choice", "card", "dice"]
FactKind = Literal[
    "text", "name", "choice", "card", "dice", "draw", "roll", "move", "words", "aside", "caption"
]


class Fact(Struct, frozen=True, omit_defaults=True, gc=False, tag="fact"):
    scene: int
    key: str
    kind: FactKind
    value: str
    # The question, as it was asked. For a caption that the player rewrote, the caption as it was.
    text: str = ""
    # Ids of the pack rows that it used up.
    rows: tuple[str, ...] = ()
    # How many renames had been made by then. Later ones are applied when it is read.
    renames: int = 0
    # The answer is the suggestion, taken as it was.
    is_suggested: bool = False

    @property
    def is_answer(self) -> bool:
        return self.kind in ("text", "name", "choice", "card", "dice")

    @property
    def outlives_undo(self) -> bool:
        return self.kind in ("aside", "caption")

    @property
    def written(self) -> str:
        """The player's prose in it, if it holds any."""
        if self.kind == "aside":
            beat = json.decode(self.value, type=Beat)
            return beat.text if beat.kind in ("note", "thought") else ""
        return self.value if self.kind in ("text", "caption") else ""

    def rewritten(self, words: str) -> "Fact":
        if self.kind == "aside":
            words = json.encode(structs.replace(json.decode(self.value, type=Beat), text=words)).decode()
        return structs.replace(self, value=words)
