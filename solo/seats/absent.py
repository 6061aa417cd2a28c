"""An empty seat: a scene played to it stops at the open question."""

from collections.abc import Sequence

from solo.engine.page import Beat
from solo.engine.questions import Question, Quit


class AbsentSeat:
    def show(self, beat: Beat) -> None:
        pass

    def recall(self, beats: Sequence[Beat]) -> None:
        pass

    def ask(self, question: Question) -> str:
        raise Quit
