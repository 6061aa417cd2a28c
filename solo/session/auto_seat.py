"""A seat that answers for itself: choices by a policy, prose from the packs' ideas."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from solo.engine.game import Game
from solo.engine.page import Beat
from solo.engine.questions import Question
from solo.errors import SoloError


@dataclass
class AutoSeat:
    policy: Callable[[Question], str]
    random: Random

    def show(self, beat: Beat) -> None:
        if beat.kind == "error":
            raise SoloError(f"The automatic player gave an answer that was refused: {beat.text}")

    def recall(self, beats: Sequence[Beat]) -> None:
        pass

    def ask(self, question: Question) -> str:
        match question.kind:
            case "choice":
                return self.policy(question)
            case "text":
                return question.draft or question.inspire()
            case "name" if not question.suggestion:
                return question.inspire()
            case "dice":
                return " ".join(str(self.random.randint(1, 6)) for _ in range(question.count))
        return ""


def refuse_unplayable(game: Game[Any], settings: Mapping[str, str]) -> None:
    if settings.get("cards") == "own":
        raise SoloError("A game that plays itself has no real deck. Leave out cards=own.")
    if cure := game.why_endless(settings):
        raise SoloError(f"A game that plays itself needs an end. {cure}")
