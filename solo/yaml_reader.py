"""YAML as people type it: every scalar is a string, every value has a line, and nothing is lost unseen."""

import json
import re
from dataclasses import dataclass, field

import yaml

from solo.errors import Report
from solo.text import printable, quoted

MAX_NESTING = 20
MAX_VALUES = 200_000
MAX_ALIASED = 20_000
MAX_CHARACTERS = 8_000_000
# The parser stops at a fault. We mend it and start again, to find the rest, until this much has been read.
_MAX_REREAD = 3_000_000
_MAX_FAULTS = 100
_TOO_DEEP = f"This is nested over {MAX_NESTING} deep, the limit. Flatten it."
_DOUBLE_IT = "Between double quotes a backslash must be doubled: \\\\."
BAD_ESCAPE = f"A backslash here starts a code for something that is not text. {_DOUBLE_IT}"

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_LAYOUT = re.compile("^[ \xa0-]*(?:[a-z_.][\\w.-]*[ \xa0]*:[ \xa0]*)?")
_KEY_ALONE = re.compile(r"[a-z_]+:( +\w[^:]*)?")
_PAST_UNICODE = re.compile(r"\\U(?!000|0010)[0-9a-fA-F]{8}")
_TAB = re.compile(r"[ -]*\t")
_ROW = re.compile(r"( *- +(?:(?i:text|name|weight|tags|when): +)?| *(?:- +)?[\w.-]+: +)(\S.*)")
_WHOLE = re.compile(
    r"""("([^"\\]|\\["\\nt])*"|'([^']|'')*'|\[[^][{}]*\]|\{\w+: [^{}]*\}|[|>][+-]?)( +#.*)?"""
)


@dataclass(slots=True)
class YamlNode:
    line: int
    value: "str | list[YamlNode] | dict[str, YamlNode]"
    # A scalar without quotes, or a list or mapping in brackets.
    is_bare: bool = False
    # What followed a bare scalar on its line, if that was a comment.
    comment: str = ""
    is_wrapped: bool = False
    # Its escapes made characters that no text can hold, and those were left out.
    has_bad_escape: bool = False
    # Values, characters and depth, with aliases spelled out.
    size: tuple[int, int, int] = (1, 0, 0)


class _Fault(Exception):
    def __init__(self, line: int, text: str) -> None:
        self.line, self.text = line, text


class _TooBig(_Fault):
    pass


def read_yaml(text: str, report: Report) -> YamlNode | None:
    """None if the file is empty or cannot be made out. Whatever is wrong goes in the report."""
    lines = printable(text).split("\n")
    if "\xa0" in text:
        # Pasted from a web page: YAML does not take a no-break space for a space.
        lines = [_LAYOUT.sub(lambda layout: layout[0].replace("\xa0", " "), line) for line in lines]
    if "\ufffd" in text:
        for number in [number for number, line in enumerate(lines, 1) if "\ufffd" in line][:_MAX_FAULTS]:
            report.warn(number, "A character here is damaged. Type it again, and save the file as UTF-8.")
    had_tabs = False
    for _ in range(min(_MAX_FAULTS, 1 + _MAX_REREAD // (len(text) + 1))):
        builder = _Builder(lines, Report(report.file, []))
        try:
            root = builder.build()
        except _TooBig as fault:
            report.error(fault.line, fault.text)
            return None
        except _Fault as fault:
            suspects, cause = [fault.line - 1], fault.text
        except (ValueError, OverflowError):
            # PyYAML without its C parser hands any \U code to chr(), and names no line.
            suspects = [index for index, line in enumerate(lines) if _PAST_UNICODE.search(line)][:1] or [0]
            cause = BAD_ESCAPE
        except yaml.YAMLError as error:
            if "nesting" in str(error):
                # The parser reads ahead, and may meet its own limit before we meet ours.
                report.error(builder.last_line + 1, _TOO_DEEP)
                return None
            marks = (getattr(error, name, None) for name in ("problem_mark", "context_mark"))
            suspects = [min(mark.line, len(lines) - 1) for mark in marks if mark] or [0]
            problem = getattr(error, "problem", None) or "unreadable"
            cause = (
                BAD_ESCAPE
                if re.search("escape|hexa?decimal", problem)
                else f"This is not YAML ({problem}). Line it up with its "
                "neighbours, start a row with '- ', and end a table's name with ':'."
            )
        else:
            report.problems += builder.report.problems
            return root
        if any(_TAB.match(lines[index]) for index in suspects):
            had_tabs = True
            _mend_tabs(lines, report)
        # An open quote or bracket is noticed late, so the line where it opened is tried first.
        elif not any(_mend_quotes(lines, index, report) for index in [*suspects[::-1], builder.last_line]):
            if not had_tabs:
                report.error(suspects[0] + 1, cause)
            return None
    report.error(0, "There may be more problems further on. Mend these, and check again.")
    return None


def in_quotes(text: str) -> str:
    """The cure for most faults, shown on the player's own words where they are short."""
    if len(text) > 70:
        return "Put the whole text in quotes."
    written = f"'{text}'" if '"' in text and "'" not in text else json.dumps(text, ensure_ascii=False)
    return f"Put the whole text in quotes: {written}"


def _mend_tabs(lines: list[str], report: Report) -> None:
    for index, line in enumerate(lines):
        if _TAB.match(line):
            if line.strip() and not line.lstrip().startswith("#"):
                report.error(index + 1, "This line is indented with a tab. Use spaces.")
            lines[index] = line.expandtabs(4)


def _mend_quotes(lines: list[str], index: int, report: Report) -> bool:
    match = _ROW.fullmatch(lines[index].rstrip())
    if not match or _WHOLE.fullmatch(text := match[2]):
        return False
    if text[0] == '"' and text[-1] == '"' and text.count('"') == 2:
        report.error(index + 1, _DOUBLE_IT)
    elif text[0] in "\"'":
        report.error(index + 1, f"A quote here ends too soon, or never. {in_quotes(text)}")
    elif text[0] in "{[*&!|>%@`,":
        report.error(index + 1, f"Text that starts with '{text[0]}' needs quotes. {in_quotes(text)}")
    elif ": " in f"{text} " and not (match[1].strip() == "-" and _KEY_ALONE.fullmatch(text)):
        report.error(index + 1, f"Text with ': ' in it needs quotes. {in_quotes(text)}")
    else:
        return False
    lines[index] = match[1] + json.dumps(text.strip("\"'"), ensure_ascii=False)
    return True


@dataclass
class _Builder:
    lines: list[str]
    report: Report
    last_line: int = 0
    anchors: dict[str, YamlNode] = field(default_factory=dict)
    unused: dict[str, int] = field(default_factory=dict)
    values: int = 0
    aliased: int = 0
    characters: int = 0

    def build(self) -> YamlNode | None:
        self.events = yaml.parse("\n".join(self.lines), Loader=_LOADER)
        documents = [self._node(event, 0) for event in self.events if isinstance(event, yaml.NodeEvent)]
        documents = [document for document in documents if document.value != ""]
        for extra in documents[1:]:
            self.report.error(
                extra.line, "A '---' above starts a second document. Remove it, or use two files."
            )
        for anchor, line in self.unused.items():
            self.report.error(line, f"YAML would drop '&{anchor}' from this text. Put the text in quotes.")
        return documents[0] if documents else None

    def _node(self, event: yaml.Event, depth: int) -> YamlNode:
        assert event.start_mark and isinstance(event, yaml.NodeEvent)
        self.last_line = min(event.start_mark.line, len(self.lines) - 1)
        line = self.last_line + 1
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise _Fault(line, f"'*{event.anchor}' names no '&{event.anchor}' above. Put text in quotes.")
            self.unused.pop(event.anchor, None)
            node = self.anchors[event.anchor]
            self.aliased += node.size[0]
            if self.aliased > MAX_ALIASED:
                raise _TooBig(line, f"Aliases repeat over {MAX_ALIASED:,} values, the limit. Use {{slots}}.")
            self._count(line, node.size[0], node.size[1], depth + node.size[2])
            return node
        if tag := getattr(event, "tag", None):
            self.report.error(
                line, f"YAML reads {quoted(tag)} as a tag, which solo has no use for. Use quotes."
            )
        values, characters = self.values, self.characters
        if isinstance(event, yaml.ScalarEvent):
            self._count(line, 1, len(event.value), depth)
            node, height = self._scalar(event, line), 0
            if event.anchor:
                self.unused[event.anchor] = line
        else:
            self._count(line, 1, 0, depth)
            inner = []
            while not isinstance(following := next(self.events), yaml.CollectionEndEvent):
                inner.append(self._node(following, depth + 1))
            is_list = isinstance(event, yaml.SequenceStartEvent)
            node = YamlNode(
                line, inner if is_list else self._pairs(inner), bool(getattr(event, "flow_style", 0))
            )
            height = 1 + max((child.size[2] for child in inner), default=0)
        node.size = (self.values - values, self.characters - characters, height)
        if event.anchor:
            self.anchors[event.anchor] = node
        return node

    def _count(self, line: int, values: int, characters: int, depth: int) -> None:
        self.values += values
        self.characters += characters
        if depth > MAX_NESTING:
            raise _TooBig(line, _TOO_DEEP)
        if self.values > MAX_VALUES or self.characters > MAX_CHARACTERS:
            raise _TooBig(
                line,
                f"With any aliases spelled out, this file passes the limit of {MAX_VALUES:,} values or "
                f"{MAX_CHARACTERS:,} characters. Split it, or use {{slots}} for what repeats.",
            )

    def _scalar(self, event: yaml.ScalarEvent, line: int) -> YamlNode:
        assert event.end_mark
        if event.style:
            text = printable(event.value)
            is_bad = text != event.value and not all(map(printable, set(event.value)))
            if is_bad:
                self.report.warn(line, BAD_ESCAPE)
            return YamlNode(line, text.rstrip("\n"), has_bad_escape=is_bad)
        node = YamlNode(line, event.value, is_bare=True, is_wrapped=event.end_mark.line >= line)
        if event.value and node.is_wrapped:
            for index in range(line, event.end_mark.line + 1):
                if self.lines[index].lstrip().startswith("- "):
                    self.report.error(index + 1, "This row would join the line above. Line up its '-'.")
        last = self.lines[min(event.end_mark.line, len(self.lines) - 1)]
        rest = last[event.end_mark.column : event.end_mark.column + 200]
        node.comment = rest if rest.lstrip().startswith("#") else ""
        return node

    def _pairs(self, inner: list[YamlNode]) -> dict[str, YamlNode]:
        pairs: dict[str, YamlNode] = {}
        first_lines: dict[str, int] = {}
        for key, value in zip(inner[::2], inner[1::2], strict=True):
            if not isinstance(key.value, str):
                raise _Fault(key.line, "Text that starts with '{' or '[' needs quotes. Put it all in quotes.")
            if (folded := key.value.strip().lower()) in first_lines:
                self.report.error(
                    key.line,
                    f"{quoted(key.value)} is a duplicate: it is already on line {first_lines[folded]}. "
                    "Join the two, or rename one.",
                )
                continue
            first_lines[folded] = key.line
            # A problem with a whole list is best shown at its name.
            value.line = value.line if isinstance(value.value, str) else min(key.line, value.line)
            pairs[key.value.strip()] = value
        return pairs
