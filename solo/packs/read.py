"""From a pack's files to a Pack, noting everything that is wrong with their shape."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from solo.engine.game import Registry
from solo.errors import Problem, Report, SoloError, did_you_mean
from solo.packs.files import MAX_PACK_BYTES, entries_of, files_of, is_front, read_text
from solo.packs.language import language_tag
from solo.packs.pack import ABOUT_KEYS, Listing, Pack, Parent, StorySlot, as_tag
from solo.packs.records import ROW_KEYS, fit_records, fit_rules, record_shape
from solo.packs.rules.shape import is_prompts
from solo.text import quoted
from solo.words.library import Row
from solo.yaml_reader import YamlNode, in_quotes, read_yaml

FILE_KEYS = (*ABOUT_KEYS, "extends", "game", "rules", "slots", "words", "tables")
TABLE_KEYS = ("rows", "replace", "remove", "description")
MAX_WEIGHT = 1_000_000_000
WEIGHT = r"(\d{1,12}(\.\d*)?|\.\d+)([eE][+-]?\d+)?"
TABLE_ID = re.compile(r"(?!an? )\w([\w .'-]{0,198}\w)?")
TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_NAMES_GO = "Under '{}:' go names that end in ':', with no '-' before them."


def read_pack(registry: Registry, path: Path, games: tuple[str, ...] = ()) -> Pack:
    """Never raises: what is wrong is in `problems`."""
    pack = Pack(str(path))
    size = 0
    try:
        files = files_of(path)
        if not files:
            raise SoloError("There is no .yaml file in this folder. `solo pack new` starts a pack.")
        for stray in entries_of(path):
            if stray not in files and stray.name.lower().endswith((".yaml.txt", ".yml.txt")):
                Report(str(stray), pack.problems).warn(0, "This is not read. Take '.txt' off its name.")
    except SoloError as error:
        files = []
        pack.problems.append(Problem(str(path), 0, str(error)))
    for file in files:
        report = Report(str(file), pack.problems)
        try:
            text = read_text(file, MAX_PACK_BYTES)
        except SoloError as error:
            report.error(0, str(error))
            continue
        if (size := size + len(text)) > MAX_PACK_BYTES:
            report.error(0, f"Here the pack passes the limit of {MAX_PACK_BYTES // 10**6} MB. Split it up.")
            break
        reader = _Reader(registry, pack, report, games)
        reader.read(read_yaml(text, report))
        games = reader.games if is_front(file, path) else games
    _report_duplicates(pack)
    if not (pack.listings or pack.extends or pack.rules or pack.problems):
        Report(str(path), pack.problems).warn(0, "This pack has no tables or words, so it changes nothing.")
    pack.name = pack.name or (path.name if path.is_dir() else path.stem)
    return pack


def _report_duplicates(pack: Pack) -> None:
    first: dict[tuple[str, str], Listing] = {}
    for listing in pack.listings:
        for game in listing.games or ("",):
            other = first.setdefault((listing.id, game), listing)
            if other is not listing and (listing.is_words or other.is_words):
                Report(listing.file, pack.problems).error(
                    listing.line,
                    f"'{listing.id}' is a duplicate: it is also at {Path(other.file).name}:{other.line}. "
                    "Join the two, or rename one.",
                )


@dataclass
class _Reader:
    registry: Registry
    pack: Pack
    report: Report
    games: tuple[str, ...]

    def read(self, root: YamlNode | None) -> None:
        if root is None:
            return
        if not isinstance(root.value, dict):
            self.report.error(
                root.line,
                "A pack has keys such as 'name:' and 'tables:'. `solo pack import` reads plain lists.",
            )
            return
        keys = self._known(root, FILE_KEYS, "A table goes under 'tables:', indented.")
        for key in ABOUT_KEYS:
            if key in keys and (said := self._text(keys[key], may_be_empty=True)):
                said = self._language(said, keys[key].line) if key == "lang" else said
                # Every file's credit is kept; the first name and description stand.
                before = getattr(self.pack, key)
                joins = before and key in ("credit", "license") and said not in before
                setattr(self.pack, key, f"{before}; {said}" if joins else before or said)
        if "game" in keys:
            self.games = self._games(keys["game"])
        if node := keys.get("extends"):
            self.pack.extends += [Parent(name, self.report.file, node.line) for name in self._names(node)]
        if "rules" in keys:
            self._rules(keys["rules"])
        for name, node in self._section(keys, "slots").items():
            self.pack.slots.append(StorySlot(name.lower(), self._text(node, may_be_empty=True), self.games))
        for section in ("words", "tables"):
            for name, node in self._section(keys, section).items():
                self._listing(name.lower(), node, is_words=section == "words")

    def _rules(self, node: YamlNode) -> None:
        """A name alone is that of a rule set."""
        listing = Listing("rules", self.report.file, node.line, (), is_words=False, replaces=False)
        given = self._field(node, "0", listing)
        if isinstance(given, list):
            self.report.error(node.line, _NAMES_GO.format("rules"))
            return
        listing.rows.append(Row("", fields=given if isinstance(given, dict) else {"set": given}))
        fit_rules(listing, self.report)
        self.pack.rules.append(listing)

    def _language(self, said: str, line: int) -> str:
        if not (tag := language_tag(said.strip())):
            self.report.error(line, f"'lang' is a language's code, such as fr or pt-BR, not {quoted(said)}.")
        return tag

    def _known(self, node: YamlNode, known: Iterable[str], cure: str) -> dict[str, YamlNode]:
        assert isinstance(node.value, dict)
        keys = {}
        for key, inner in node.value.items():
            folded = key.lower().replace("licence", "license")
            if folded in known and folded not in keys:
                keys[folded] = inner
            else:
                hint = did_you_mean(key, known) or f" The keys here are {', '.join(known)}. {cure}"
                self.report.error(inner.line, f"{quoted(key)} is not a key that goes here.{hint}")
        return keys

    def _section(self, keys: dict[str, YamlNode], name: str) -> dict[str, YamlNode]:
        node = keys.get(name)
        if node and node.value and not isinstance(node.value, dict):
            self.report.error(node.line, _NAMES_GO.format(name))
        return node.value if node and isinstance(node.value, dict) else {}

    def _games(self, node: YamlNode) -> tuple[str, ...]:
        games = [name.lower() for name in self._names(node)]
        for game in games:
            if game not in self.registry:
                hint = did_you_mean(game, self.registry) or f" The games are {', '.join(self.registry)}."
                self.report.error(node.line, f"There is no game called {quoted(game)}.{hint}")
        return tuple(game for game in self.registry if game in games)

    def _listing(self, name: str, node: YamlNode, is_words: bool) -> None:
        if not TABLE_ID.fullmatch(name):
            self.report.error(
                node.line,
                f"{quoted(name)} cannot name a table. Use letters, digits, '.', '_' and '-', "
                "and do not start with 'a' or 'an' as a word.",
            )
        listing = Listing(name, self.report.file, node.line, self.games, is_words, replaces=is_words)
        self.pack.listings.append(listing)
        if isinstance(node.value, dict) and {key.lower() for key in node.value} & {*TABLE_KEYS, "row"}:
            keys = self._known(node, TABLE_KEYS, "Weights and tags go on each row.")
            if remove := keys.get("remove"):
                named = remove.value if isinstance(remove.value, list) else [remove]
                listing.removes = {self._removed(each): each.line for each in named}
                listing.replaces = False
            if replace := keys.get("replace"):
                if (truth := TRUTH.get(str(replace.value).lower())) is None:
                    self.report.error(replace.line, "'replace' is either true or false.")
                listing.replaces = bool(truth)
            if "description" in keys:
                listing.description = self._text(keys["description"], may_be_empty=True)
            if remove and "rows" not in keys:
                return
            node = keys.get("rows", YamlNode(node.line, "", is_bare=True))
        if node.is_bare and node.value == "" and not node.comment:
            cure = 'Write its words, or "" for none.' if is_words else "Give it some, each after '- '."
            self.report.error(node.line, f"{quoted(name)} has no rows. {cure}")
            return
        if not is_words and node.is_bare and (node.is_wrapped or str(node.value).startswith("-")):
            self.report.error(node.line, f"Start each row of {quoted(name)} with a dash and a space.")
        for row in node.value if isinstance(node.value, list) else [node]:
            self._row(row, listing)
        fit_records(self.registry, listing, self.report)

    def _removed(self, node: YamlNode) -> str:
        """A row may be pasted whole, with its other keys."""
        keys = node.value if isinstance(node.value, dict) else {}
        return self._text(next((inner for key, inner in keys.items() if key.lower() == "text"), node))

    def _row(self, node: YamlNode, listing: Listing) -> None:
        if not isinstance(node.value, dict):
            row = Row(self._text(node))
        elif "text" not in (keys := {key.lower(): inner for key, inner in node.value.items()}):
            near = next(
                (key for key in keys if keys[key].value and get_close_matches(key, ["text"], 1, 0.7)), ""
            )
            if near:
                self.report.error(node.line, f"{quoted(near)} is not a key of a row. Did you mean 'text'?")
            elif len(keys) > 1 or keys.keys() & ROW_KEYS or self._needs_fields(listing):
                self.report.error(node.line, "This row has no 'text'. Add it, lined up with the other keys.")
            else:
                self._text(node)
            return
        else:
            number = len(listing.rows)
            row = Row(
                self._text(keys["text"]),
                self._weight(keys["weight"]) if "weight" in keys else 1,
                tuple(map(as_tag, self._names(keys.get("tags")))),
                tuple(" ".join(slot.lower().split()) for slot in self._names(keys.get("when"))),
                {
                    key: self._field(inner, f"{number}/{key}", listing)
                    for key, inner in keys.items()
                    if key not in ROW_KEYS
                },
                tuple(map(as_tag, self._names(keys.get("assumes")))),
            )
        listing.rows.append(row)
        listing.row_lines.append(node.line)

    def _needs_fields(self, listing: Listing) -> bool:
        return bool(record_shape(self.registry, listing.id)) and not is_prompts(listing.id)

    def _field(self, node: YamlNode, path: str, listing: Listing) -> Any:
        listing.field_lines[path.lower()] = node.line
        if isinstance(node.value, list):
            return [self._field(inner, f"{path}/{index}", listing) for index, inner in enumerate(node.value)]
        if isinstance(node.value, dict):
            return {key: self._field(inner, f"{path}/{key}", listing) for key, inner in node.value.items()}
        return self._text(node, may_be_empty=True)

    def _weight(self, node: YamlNode) -> float:
        written = node.value.strip() if isinstance(node.value, str) else ""
        if re.fullmatch(WEIGHT, written) and float(written) <= MAX_WEIGHT:
            return int(written) if written.isdecimal() else round(float(written), 12)
        self.report.error(node.line, f"A weight is a number from 0 to {MAX_WEIGHT:,}, such as 3 or 0.5.")
        return 1

    def _names(self, node: YamlNode | None) -> list[str]:
        """A list, or one name, or several with commas between."""
        if node is None:
            return []
        if isinstance(node.value, str):
            return [name.strip() for name in node.value.split(",") if name.strip()]
        items = node.value if isinstance(node.value, list) else [node]
        return [name for item in items if (name := self._text(item).strip())]

    def _text(self, node: YamlNode, may_be_empty: bool = False) -> str:
        if isinstance(node.value, list):
            self.report.error(node.line, "This is a list, where text goes. If it is text, put it in quotes.")
        elif isinstance(node.value, dict):
            key, inner = next(iter(node.value.items()), ("", YamlNode(0, "")))
            cause = "that starts with '{'" if node.is_bare else "with ': ' in it"
            rest = inner.value if isinstance(inner.value, str) else ""
            text = f"{{{key}}}" if node.is_bare else f"{key}: {rest}"
            self.report.error(node.line, f"Text {cause} needs quotes. {in_quotes(text.strip())}")
        else:
            self._notice_cut(node, node.value, may_be_empty)
            return node.value
        return ""

    def _notice_cut(self, node: YamlNode, text: str, may_be_empty: bool) -> None:
        """Two spaces, '#' and a space are plainly a comment. Anything less may be meant as text."""
        if node.comment and not re.match(r"\s\s+#(\s|$)", node.comment):
            say = self.report.warn if re.match(r"\s#(\s|$)", node.comment) and text else self.report.error
            say(
                node.line,
                "This text is cut off at ' #' (a comment has two spaces before its '#' and one after). "
                + in_quotes((text + node.comment).strip()),
            )
        elif node.is_bare and not text and not may_be_empty:
            self.report.error(node.line, 'This row is empty. Remove it, or write "" to mean nothing.')
