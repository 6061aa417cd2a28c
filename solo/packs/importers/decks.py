"""Finding a prompt for each playing card: in a spreadsheet, a list, or one of Dimm City's game files."""

import re
from dataclasses import dataclass, field

from solo.engine.cards import RANKS, SUITS, Card, parse_card, suit_of
from solo.errors import Report, SoloError
from solo.packs.importers.delimited import lines_of
from solo.packs.importers.grid import GridLine
from solo.packs.importers.markup import words_of
from solo.text import quoted

# A file with fewer is a list that happens to mention cards.
_FEWEST = 13
_ACTIONS = {
    "primary-success": "hope",
    "success-bonus": "bonus",
    "failure-token": "king",
    "failure-check": "pull",
    "skip-damage": "shield",
    "return-king": "reprieve",
    **{name: name for name in ("hope", "bonus", "king", "pull", "shield", "reprieve")},
}
_COLUMNS = {"title": "title|name", "ask": "questions?|ask", "action": "actions?|effects?|do"}
_RANK = r"10|[2-9AJQK]|ace|two|three|four|five|six|seven|eight|nine|ten|jack|queen|king"
_SUIT = r"(?:clubs?|diamonds?|hearts?|spades?)\b|[♣♦♥♠♧♢♡♤]\ufe0f?"
_CARD = rf"(?:the )?(?:{_RANK})(?:(?: of |[ -])?(?:{_SUIT})|(?-i:[CDHS])\b)"
_LEAD = r"(?i)[\s#*_>•-]*(?:\d+[.)] +[*_]*(?=\S+ of |\w+[♣♦♥♠]))?"
# Dimm City's kinds of card: what each does, and the cards that it is dealt unless it names its own.
_KINDS = {
    "primary success": ("hope", ["AH"]),
    "failure counter": ("king", [f"K{suit}" for suit in "HDCS"]),
    "narrative": ("", [f"A{suit}" for suit in "DCS"]),
    "challenge": ("pull", [rank + suit for rank in "3579" for suit in "HDCS"]),
    "event": ("", [rank + suit for rank in RANKS if rank not in "3579KA" for suit in "HDCS"]),
}


@dataclass
class CardPrompt:
    card: Card
    line: int
    text: str
    title: str = ""
    ask: str = ""
    do: list[str] = field(default_factory=list)


@dataclass
class FoundDeck:
    prompts: list[CardPrompt] = field(default_factory=list)
    # The pack's own keys, and its wordings.
    about: dict[str, str] = field(default_factory=dict)
    words: dict[str, str] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)

    def pass_over(self, line: int, text: str) -> None:
        """A first line with no card is taken for the title."""
        if not self.prompts and "name" not in self.about and len(text) < 80:
            self.about["name"] = text
        else:
            self.notes.append(f"line {line}: not used, as {quoted(text)} names no card.")


def read_deck(text: str) -> FoundDeck | None:
    if heading := re.search(r"(?im)^#{1,2} *card deck\s*?$", text):
        return _game_file(text, heading)
    tables = []
    for separator in (each for each in "\t|;," if text.count(each) >= _FEWEST):
        tables.append(_table(lines_of(text, separator, is_strict=False)))
    table = max(tables, key=lambda each: len(each.prompts), default=FoundDeck())
    listed = _list(text)
    best = table if len(table.prompts) >= len(listed.prompts) else listed
    return best if len(best.prompts) >= _FEWEST else None


def _table(lines: list[GridLine]) -> FoundDeck:
    deck, suit = FoundDeck(), ""
    columns: dict[str, int] = {}
    for line in lines:
        cells = [cell.strip("*_` ") if len(cell) < 30 else cell for cell in line.cells]
        card, used = _card_in(cells, suit)
        if card is None or len(line.filled) == len(used):
            headings = [cell.lower() for cell in cells]
            if {"card", "suit", "rank", "value"} & set(headings):
                columns = {
                    role: at
                    for role, names in _COLUMNS.items()
                    for at, each in enumerate(headings)
                    if re.fullmatch(names, each)
                }
            elif len(line.filled) == 1 and (named := _suit_named(line.filled[0])):
                suit = named
            elif (
                card is None and re.search(r"\w", " ".join(cells)) and not cells[0].lower().startswith("sep=")
            ):
                deck.pass_over(line.number, " ".join(line.filled))
            continue
        # A spreadsheet may give the suit only where it changes.
        suit = suit_of(card)
        rest = {at: cell for at, cell in enumerate(cells) if cell and at not in used and not cell.isdecimal()}
        prompt = CardPrompt(card, line.number, "")
        for at, cell in list(rest.items()):
            actions = [
                _ACTIONS.get(each.strip().replace(" ", "-").replace("_", "-"))
                for each in cell.lower().split(",")
            ]
            if all(actions):
                prompt.do += filter(None, actions)
                del rest[at]
            elif at == columns.get("action") and len(rest) > 1:
                deck.notes.append(
                    f"line {line.number}: {quoted(cell)} is no action that I know, so it stays as text."
                )
        prompt.title, prompt.ask = (
            rest.pop(columns.get(role, -1), "") if len(rest) > 1 else "" for role in ("title", "ask")
        )
        prompt.text = " ".join(_joined(rest))
        deck.prompts.append(prompt)
    return deck


def _joined(cells: dict[int, str]) -> list[str]:
    """Text with a comma in it, typed without quotes, arrives as several cells."""
    *first, last = [*cells.values()] or [""]
    return [*(cell if cell[-1] in '.!?…:;”"' else f"{cell}," for cell in first), last]


def _card_in(cells: list[str], suit: str) -> tuple[Card | None, set[int]]:
    """In one cell, or as a rank and a suit in two, and the cells that it took."""
    short = {at: cell for at, cell in enumerate(cells) if 0 < len(cell) < 24}
    if (at := next((at for at, cell in short.items() if parse_card(cell)), None)) is not None:
        return parse_card(cells[at]), {at}
    suits = [at for at, cell in short.items() if _suit_named(cell)]
    ranks = [at for at, cell in short.items() if parse_card(f"{cell} ♣")]
    if ranks and suits:
        rank = min(ranks, key=lambda at: (abs(at - suits[0]), -at))
        return parse_card(f"{cells[rank]} {_suit_named(cells[suits[0]])}"), {rank, suits[0]}
    return (parse_card(f"{cells[ranks[0]]} {suit}"), {ranks[0]}) if ranks and suit else (None, set())


def _suit_named(text: str) -> str:
    found = re.match(rf"{_LEAD}({_SUIT}|[CDHS]$)", text)
    card = parse_card(f"2 {found[1]}") if found and len(text) < 60 else None
    return suit_of(card) if card and suit_of(card) in SUITS else ""


def _list(text: str) -> FoundDeck:
    """Each line opens with its card, or with its rank under a line that names the suit."""
    deck, suit = FoundDeck(), ""
    for number, line in enumerate(text.split("\n"), 1):
        found = re.match(rf"{_LEAD}({_CARD})[\s*_:.)–—-]*(.*)", line)
        ranked = re.match(rf"{_LEAD}({_RANK})[*_]*(?:[:.)\t]| [–—-] )[\s*_]*(.*)", line) if suit else None
        if found or ranked:
            card = parse_card(found[1] if found else f"{ranked and ranked[1]} {suit}")
            deck.prompts.append(
                CardPrompt(card or "", number, words_of((found or ranked or ["", "", ""])[2]))
            )
        elif named := _suit_named(line):
            suit = named
        elif re.search(r"\w", line) and deck.prompts:
            deck.prompts[-1].text = f"{deck.prompts[-1].text} {words_of(line)}".strip()
        elif re.search(r"\w", line):
            deck.pass_over(number, words_of(line.lstrip("# ")))
    return deck


def _game_file(text: str, heading: re.Match[str]) -> FoundDeck:
    deck, opening = FoundDeck(), text[: heading.start()]
    if front := re.match(r"(?s)\s*---\n(.*?)\n---[ \t]*\n", opening):
        _front_matter(front[1], deck)
        opening = opening[front.end() :]
    deck.words["game.opening"] = "\n\n".join(_paragraphs(re.sub(r"(?m)^#.*", "", opening)))
    waiting: list[tuple[str, CardPrompt]] = []
    cards = re.compile(
        rf"(?ims)^#{{3,4}} *({'|'.join(_KINDS)})\b([^\n]*)(.*?)(?=^#{{3,4}} *(?:{'|'.join(_KINDS)})\b|\Z)"
    )
    line, counted = 1, 0
    for found in cards.finditer(text, heading.end()):
        line, counted = line + text.count("\n", counted, found.start()), found.start()
        kind, said = (
            found[1].lower(),
            [each.strip() for each in re.split("[:,]", found[2].lower()) if each.strip()],
        )
        title = re.match(r"\s*\*\*(.+)\*\*[ \t]*\n", found[3] + "\n")
        paragraphs = _paragraphs(found[3][title.end() if title else 0 :])
        prompt = CardPrompt(next(filter(None, map(parse_card, said)), ""), line, "\n\n".join(paragraphs))
        prompt.title = words_of(title[1]) if title else ""
        prompt.text, prompt.title = (prompt.text, prompt.title) if prompt.text else (prompt.title, "")
        prompt.do = list(filter(None, [_KINDS[kind][0], *map(_ACTIONS.get, said)]))
        deck.notes += [
            f"line {line}: {quoted(each)} is no card or action that I know."
            for each in said
            if not (parse_card(each) or each in _ACTIONS)
        ]
        waiting.append((kind, prompt))
    taken = {prompt.card for _, prompt in waiting}
    for kind, prompt in waiting:
        if not prompt.card:
            prompt.card = next((card for card in _KINDS[kind][1] if card not in taken), "")
            taken.add(prompt.card)
        if not prompt.card:
            raise SoloError(
                f"Line {prompt.line} has one {kind.title()} too many. A deck has {len(_KINDS[kind][1])}."
            )
        deck.prompts.append(prompt)
    return deck


def _front_matter(text: str, deck: FoundDeck) -> None:
    from solo.yaml_reader import read_yaml

    root = read_yaml(text, Report("", []))
    keys = root.value if root and isinstance(root.value, dict) else {}
    said = {
        key.lower(): node.value for key, node in keys.items() if isinstance(node.value, str) and node.value
    }
    about = {"title": "name", "subtitle": "description", "author": "credit", "license": "license"}
    endings = {"saved": "win-message", "kings": "lose-message", "tower": "lose-message"}
    deck.about |= {ours: said[theirs] for theirs, ours in about.items() if theirs in said}
    deck.words |= {f"game.ending.{outcome}": said[key] for outcome, key in endings.items() if key in said}


def _paragraphs(markdown: str) -> list[str]:
    texts = (words_of(re.sub(r"(?m)^[#>]+ *", "", each)) for each in re.split(r"\n\s*\n", markdown))
    return [text for text in texts if re.search(r"\w", text)]
