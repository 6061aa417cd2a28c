"""The seat for other programs: one JSON object a line, each way. docs/protocol.md describes it."""

import json
from collections.abc import Sequence
from typing import Any, BinaryIO

from solo.engine.page import Beat
from solo.engine.questions import Question, Quit, Refused, Restart
from solo.session.aids.catalogue import Aids, Command

MAX_LINE = 8_000_000

_SHAPES = 'Send {"answer": "..."}, or {"command": "...", "text": "..."}. The command help lists them.'


class JsonSeat:
    def __init__(self, source: BinaryIO, sink: BinaryIO, aids: Aids) -> None:
        self._source, self._sink, self._aids = source, sink, aids
        # A scene that an aid has started again. An aid is answered with `tell`s alone.
        self._restarted = 0

    def send(self, type_: str, /, **fields: Any) -> None:
        line = json.dumps({"type": type_, **fields}, ensure_ascii=False)
        # Some readers end a line at these, too.
        for separator in "\x85\u2028\u2029":
            line = line.replace(separator, f"\\u{ord(separator):04x}")
        self._sink.write(line.encode(errors="replace") + b"\n")
        self._sink.flush()

    def show(self, beat: Beat) -> None:
        if beat.kind == "scene" and beat.data["number"] == self._restarted:
            return
        if beat.kind == "roll":
            self.send("roll", **{"text": beat.text, "dice": beat.dice, **beat.data})
        elif beat.kind in ("scene", "draw", "error"):
            self.send(beat.kind, **{"text": beat.text, **beat.data})
        elif beat.kind != "prose" or beat.stock:
            self.send("tell", text=_told(beat), kind=beat.kind)

    def recall(self, beats: Sequence[Beat]) -> None:
        """As one `tell`, so that no draw or roll is ever sent twice."""
        for beat in beats:
            if beat.kind == "scene" and beat.data["number"] != self._restarted:
                self.send("scene", text=beat.text, resumed=True, **beat.data)
        if told := "\n".join(_told(beat) for beat in beats if beat.kind not in ("scene", "rule")):
            self.send("tell", text=told, kind="recap")

    def ask(self, question: Question) -> str:
        extras = {
            "choices": [choice._asdict() for choice in question.choices],
            "also": question.also and question.also._asdict(),
            "count": question.count,
            "sides": question.count and question.sides,
            "voice": question.voice,
            "known": question.known(),
            "suggestion": question.suggestion,
            "why": " ".join(question.why),
        }
        self._restarted = 0
        while True:
            extras["draft"] = question.draft
            self.send(
                "ask",
                key=question.key,
                kind=question.kind,
                text=question.text,
                state=question.state(),
                **{name: value for name, value in extras.items() if value},
            )
            try:
                message = _understood(self._read())
            except Refused as refusal:
                self.send("error", text=str(refusal))
                continue
            if isinstance(message, str):
                return message
            self._use_aid(message, question)

    def _use_aid(self, command: Command, question: Question) -> None:
        try:
            beats = self._aids.use(command, question)
        except Restart:
            self._restarted = question.scene
            raise
        for beat in beats:
            if beat.kind == "draft":
                question.draft = beat.text
            self.show(beat)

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


def _understood(message: object) -> str | Command:
    match message:
        case {"command": "undo" | "quit" as name}:
            return Command(name)
        case {"command": str(name), **rest} if isinstance(text := rest.get("text") or "", str):
            return Command.typed(name.strip().removeprefix("/"), text)
        case {"command": _}:
            raise Refused('A command and its text are strings, such as {"command": "roll", "text": "2d6"}.')
        case {"answer": str(answer)}:
            return answer
        case {"answer": _}:
            raise Refused('An answer is always a string, such as {"answer": "2"}.')
    raise Refused(_SHAPES)


def _told(beat: Beat) -> str:
    shown = " ".join([*beat.cards, *map(str, beat.dice)])
    body = " ".join(
        filter(
            None,
            [
                beat.question,
                beat.text,
                ("; " if beat.kind in ("board", "recital") else "\n").join(beat.items),
                shown and f"[{shown}]",
            ],
        )
    )
    return f"{beat.label.rstrip(':.')}: {body}" if beat.label else body
