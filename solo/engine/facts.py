"""Facts: everything that a scene learnt from the player, from chance or from the packs."""

from typing import Literal

from msgspec import Struct

QuestionKind = Literal["text", "name", "choice", "card", "dice"]
FactKind = Literal["text", "name", "choice", "card", "dice", "draw", "roll", "move", "words", "aside"]


class Fact(Struct, frozen=True, omit_defaults=True, gc=False, tag="fact"):
    scene: int
    key: str
    kind: FactKind
    value: str
    # The question, as it was asked.
    text: str = ""
    # Ids of the pack rows that it used up.
    rows: tuple[str, ...] = ()

    @property
    def is_answer(self) -> bool:
        return self.kind in ("text", "name", "choice", "card", "dice")
