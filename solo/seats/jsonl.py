"""The seat for other programs: one JSON object a line, each way. docs/protocol.md describes it."""

import json
from collections.abc import Sequence
from typing import Any, BinaryIO

from solo.engine.page import Beat
from solo.engine.questions import Question, Quit, Refused, Undo
from solo.text import one_line

MAX_LINE = 8_000_000

_SHAPES = 'Send {"answer": "..."}, {"command": "undo"} or {"command": "quit"}.'


class JsonSeat:
    def __init__(self, source: BinaryIO, sink: BinaryIO) -> None:
        self._source, self._sink = source, sink

    def send(self, type_: str, /, **fields: Any) -> None:
        line = json.dumps({"type": type_, **fields}, ensure_ascii=False)
        # Some readers end a line at these, too.
        for separator in "\x85\u2028\u2029":
            line = line.replace(separator, f"\\u{ord(separator):04x}")
        self._sink.write(line.encode(errors="replace") + b"\n")
        self._sink.flush()

    def show(self, beat: Beat) -> None:
        if beat.kind == "roll":
            self.send("roll", **{"text": beat.text, "dice": beat.dice, **beat.data})
        elif beat.kind in ("scene", "draw", "error"):
            self.send(beat.kind, **{"text": beat.text, **beat.data})
        elif beat.kind != "prose":
            self.send("tell", text=_told(beat), kind=beat.kind)

    def recall(self, beats: Sequence[Beat]) -> None:
        """As one `tell`, so that no draw or roll is ever sent twice."""
        for beat in beats:
            if beat.kind == "scene":
                self.send("scene", text=beat.text, resumed=True, **beat.data)
        if told := "\n".join(_told(beat) for beat in beats if beat.kind not in ("scene", "rule")):
            self.send("tell", text=told, kind="recap")

    def ask(self, question: Question) -> str:
        extras = {
            "choices": [choice._asdict() for choice in question.choices],
            "count": question.count,
            "voice": question.voice,
            "suggestion": question.suggestion,
            "draft": question.draft,
            "why": " ".join(question.why),
        }
        while True:
            self.send(
                "ask",
                key=question.key,
                kind=question.kind,
                text=question.text,
                state=question.state(),
                **{name: value for name, value in extras.items() if value},
            )
            try:
                return _answer(self._read())
            except Refused as refusal:
                self.send("error", text=str(refusal))

    def _read(self) -> object:
        while not (line := self._source.readline(MAX_LINE + 1)).strip():
            if not line:
                raise Quit
        if len(line) > MAX_LINE:
            while line and not line.endswith(b"\n"):
                line = self._source.readline(MAX_LINE)
            raise Refused(f"A line can have {MAX_LINE:,} bytes, and that one has more.")
        try:
            return json.loads(line.decode("utf-8-sig"))
        except UnicodeDecodeError:
            raise Refused("That line is not UTF-8.") from None
        except (ValueError, RecursionError):
            raise Refused(f"That line is not JSON. {_SHAPES}") from None


def _answer(message: object) -> str:
    match message:
        case {"command": "undo"}:
            raise Undo
        case {"command": "quit"}:
            raise Quit
        case {"command": command}:
            raise Refused(f"There is no command '{one_line(str(command)[:60])}'. {_SHAPES}")
        case {"answer": str(answer)}:
            return answer
        case {"answer": _}:
            raise Refused('An answer is always a string, such as {"answer": "2"}.')
    raise Refused(_SHAPES)


def _told(beat: Beat) -> str:
    shown = " ".join([*beat.cards, *map(str, beat.dice)])
    body = " ".join(filter(None, [beat.question, beat.text, "; ".join(beat.items), shown and f"[{shown}]"]))
    return f"{beat.label.rstrip(':.')}: {body}" if beat.label else body
