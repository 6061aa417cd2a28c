"""A seat that answers for itself: choices by a policy, prose from the packs' ideas."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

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
                return " ".join(str(self.random.randint(1, question.sides)) for _ in range(question.count))
        return ""
