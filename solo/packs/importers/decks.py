"""Finding a prompt for each playing card: in a spreadsheet, a list, or one of Dimm City's game files."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from solo.engine.cards import RANKS, Card, parse_card, rank_of, suit_of
from solo.errors import Report, SoloError
from solo.packs.importers.columns import GridLine
from solo.packs.importers.delimited import SEPARATORS, lines_of
from solo.packs.importers.markup import words_of
from solo.packs.importers.source import Span
from solo.text import quoted
from solo.yaml_reader import read_yaml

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
COLUMNS = {
    "text": "description|text|prompts?|events?|results?|entry",
    "title": "title|name",
    "ask": "questions?|ask",
    "action": "actions?|effects?|do",
}
_HEADINGS = {"card", "suit", "rank", "value"}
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
class FoundPrompt:
    # Empty in a list that names no cards.
    card: Card
    line: int
    text: str
    title: str = ""
    ask: str = ""
    do: list[str] = field(default_factory=list)
    spans: Sequence[Span] = ()


@dataclass
class FoundDeck:
    prompts: list[FoundPrompt] = field(default_factory=list)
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
    separators = [each for each in SEPARATORS if text.count(each) >= _FEWEST]
    tables = (_table(lines_of(text, each, is_strict=False)) for each in separators)
    table = max(tables, key=lambda each: len(each.prompts), default=FoundDeck())
    listed = _list(text)
    # "QH,text" is a list too, and "QH: one, two" a table with a comma in one row.
    best = table if 2 * len(table.prompts) > len(listed.prompts) else listed
    return best if len(best.prompts) >= _FEWEST else None


def _table(lines: list[GridLine]) -> FoundDeck:
    deck, suit, headings = FoundDeck(), "", list[str]()
    for line in lines:
        cells = [cell.strip("*_` ") if len(cell) < 30 else cell for cell in line.cells]
        card, used = _card_in(cells, suit)
        suits = {at: _suit_named(heading) for at, heading in enumerate(headings) if _suit_named(heading)}
        if len(suits) > 1 and (card := parse_card(f"{cells[0]} ♣")):
            # A line for each rank, and a column for each suit.
            for at in (at for at in suits if any(cells[at : at + 1])):
                deck.prompts.append(FoundPrompt(rank_of(card) + suits[at], line.number, cells[at]))
        elif card:
            # A spreadsheet may give the suit only where it changes.
            suit = suit_of(card)
            rest = {
                at: each for at, each in enumerate(cells) if each and at not in used and not each.isdecimal()
            }
            _add_row(deck, FoundPrompt(card, line.number, ""), rest, headings)
        elif _HEADINGS & {cell.lower() for cell in cells} or all(map(_suit_named, cells[1:5] or " ")):
            headings = [cell.lower() for cell in cells[:30]]
        elif len(line.filled) == 1 and (named := _suit_named(line.filled[0])):
            suit = named
        elif re.search(r"\w", " ".join(cells)) and not cells[0].lower().startswith("sep="):
            deck.pass_over(line.number, " ".join(line.filled))
    deck.notes = list(dict.fromkeys(deck.notes))
    return deck


def _add_row(deck: FoundDeck, prompt: FoundPrompt, cells: dict[int, str], headings: list[str]) -> None:
    """`cells` are those beside the card's own, by position."""
    roles = {
        at: role for at, each in enumerate(headings) for role in COLUMNS if re.fullmatch(COLUMNS[role], each)
    }
    for at, cell in list(cells.items()):
        actions = [_ACTIONS.get(re.sub("[ _]", "-", each.strip())) for each in cell.lower().split(",")]
        if all(actions):
            prompt.do += filter(None, actions)
        elif len(cells) > 1 and roles.get(at) in ("title", "ask"):
            setattr(prompt, roles[at], cell)
        elif "text" in roles.values() and at not in roles and any(headings[at : at + 1]):
            deck.notes.append(f"the column {quoted(headings[at])} is not used.")
        else:
            if len(cells) > 1 and roles.get(at) == "action":
                deck.notes.append(
                    f"line {prompt.line}: {quoted(cell)} is no action that I know, so it stays as text."
                )
            continue
        del cells[at]
    prompt.text = _rejoined(cells)
    if prompt.text:
        deck.prompts.append(prompt)
    else:
        deck.notes.append(f"line {prompt.line}: not used, as it has no text.")


def _rejoined(cells: dict[int, str]) -> str:
    """Text with a comma in it, typed without quotes, arrives as several cells."""
    *first, last = [*cells.values()] or [""]
    return " ".join([*(cell if cell[-1] in '.!?…:;”"' else f"{cell}," for cell in first), last])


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
    found = re.match(
        rf"{_LEAD}(?:[♣♦♥♠]\ufe0f? ?(?=\w\w))?({_SUIT}|[CDHS]$)[\s*_♣♦♥♠\ufe0f]*(?:$|[:(–—-])", text
    )
    card = parse_card(f"2 {found[1]}") if found and len(text) < 60 else None
    return suit_of(card) if card else ""


def _list(text: str) -> FoundDeck:
    """Each line opens with its card, or with its rank under a line that names the suit."""
    deck, suit, rank = FoundDeck(), "", ""
    # What follows an empty line is part of a card only if another card of its suit comes after it.
    held: list[tuple[int, str]] = []
    is_open = False
    for number, line in enumerate([*text.split("\n"), "♣"], 1):
        if found := _opening(line, suit, rank):
            for at, said in held:
                if deck.prompts and rank and rank != "K":
                    deck.prompts[-1].text += f"\n\n{said}"
                else:
                    deck.pass_over(at, said)
            deck.prompts.append(FoundPrompt(found[0], number, words_of(found[1])))
            held, is_open, rank = [], True, rank_of(found[0])
        elif named := _suit_named(line):
            for at, said in held:
                deck.pass_over(at, said)
            held, is_open, suit, rank = [], False, named, ""
        elif not re.search(r"\w", line):
            is_open = is_open and not deck.prompts[-1].text
        elif line.strip().isdecimal():
            deck.pass_over(number, line.strip())
        elif is_open:
            deck.prompts[-1].text = f"{deck.prompts[-1].text} {words_of(line)}".strip()
        else:
            held.append((number, words_of(line.lstrip("# "))))
    return deck


def _opening(line: str, suit: str, last_rank: str) -> tuple[Card, str] | None:
    """The card that a line opens with, and the rest. A rank with no mark after it must be the next one."""
    if found := re.match(rf"{_LEAD}({_CARD})[\s*_:.)–—-]*(.*)", line):
        return parse_card(found[1]) or "", found[2]
    found = re.match(rf"{_LEAD}({_RANK})\b[*_]*([:.)\t]| [–—-] |(?= |$))[\s*_]*(.*)", line) if suit else None
    if not found or not (card := parse_card(f"{found[1]} {suit}")):
        return None
    following = RANKS[(RANKS.index(last_rank) + 1) % len(RANKS)] if last_rank else rank_of(card)
    is_next = rank_of(card) == following and (last_rank or following in ("A", "2"))
    return (card, found[3]) if found[2] or is_next else None


def _game_file(text: str, heading: re.Match[str]) -> FoundDeck:
    deck, opening = FoundDeck(), text[: heading.start()]
    if front := re.match(r"(?s)\s*---\n(.*?)\n---[ \t]*\n", opening):
        _front_matter(front[1], deck)
        opening = opening[front.end() :]
    deck.words["game.opening"] = "\n\n".join(_paragraphs(re.sub(r"(?m)^#.*", "", opening)))
    waiting: list[tuple[str, FoundPrompt]] = []
    start = rf"^#{{3,4}} *(?:{'|'.join(_KINDS)})\b"
    cards = re.compile(rf"(?ims)({start})([^\n]*)(.*?)(?={start}|\Z)")
    line, counted = 1, 0
    for found in cards.finditer(text, heading.end()):
        line, counted = line + text.count("\n", counted, found.start()), found.start()
        kind = found[1].lstrip("# ").lower()
        said = [each.strip() for each in re.split("[:,]", found[2].lower()) if each.strip()]
        title = re.match(r"\s*\*\*(.+)\*\*[ \t]*\n", found[3] + "\n")
        paragraphs = _paragraphs(found[3][title.end() if title else 0 :])
        prompt = FoundPrompt(next(filter(None, map(parse_card, said)), ""), line, "\n\n".join(paragraphs))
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
    root = read_yaml(text, Report("", []))
    keys = root.value if root and isinstance(root.value, dict) else {}
    said = {key.lower(): each.value for key, each in keys.items() if isinstance(each.value, str)}
    about = {"title": "name", "subtitle": "description", "author": "credit", "license": "license"}
    endings = {"saved": "win-message", "kings": "lose-message", "tower": "lose-message"}
    deck.about |= {ours: said[theirs] for theirs, ours in about.items() if said.get(theirs)}
    deck.words |= {f"game.ending.{outcome}": said[key] for outcome, key in endings.items() if said.get(key)}


def _paragraphs(markdown: str) -> list[str]:
    texts = (words_of(re.sub(r"(?m)^[#>]+ *", "", each)) for each in re.split(r"\n\s*\n", markdown))
    return [text for text in texts if re.search(r"\w", text)]
