"""Making a game of a deck or a list, on one of the rule sets."""

import re
from collections import Counter
from dataclasses import dataclass, field, replace
from itertools import pairwise
from math import gcd, log
from pathlib import Path
from typing import Any

from solo.engine.cards import JOKER, RANKS, face_of, full_deck, rank_of
from solo.errors import SoloError, did_you_mean
from solo.packs.files import read_text
from solo.packs.find import rule_sets
from solo.packs.importers.convert import pack_text
from solo.packs.importers.decks import COLUMNS, FoundPrompt, read_deck
from solo.packs.importers.formats import read_source
from solo.packs.importers.odds import set_weights
from solo.packs.importers.ranges import OPEN
from solo.packs.importers.source import MAX_SOURCE_BYTES, Doubt, Found, Reading, plain
from solo.packs.importers.spreadsheet import is_spreadsheet, sheets_in
from solo.packs.rules.shape import MAX_PROMPTS
from solo.packs.rules.steps import MAX_DICE
from solo.text import capitalised, counted, one_line, printable, quoted
from solo.words.slots import literal

WRETCHED, SECOND_GUESS = "wretched", "second-guess"
# The share of games that the tower should end, and the cards drawn before the fourth King, on average.
_FAIR_SHARE, _CARDS_DRAWN = 0.4, 42.4
_PULL = re.compile(
    r"(?i)(?<!not )(?<!n't )(?<!n’t )(?<!never )\b(?:pull|remove|take) "
    r"(?:(?:(a|one|two|three|\d|once|twice)(?: (?:more )?(?:blocks?|bricks?|times))? )?"
    r"from (?:the|your) (?:block |jenga )?tower\b( twice)?"
    r"|(?<=pull )(a|one|two|three|\d) blocks?\b(?! of))"
)
_TIMES = {"two": 2, "twice": 2, "three": 3, "2": 2, "3": 3}
# "+1", "(-2 Trust)", "[Trust +1]" or, after a sentence, "Trust +1", at the end of a row.
_EFFECT = re.compile(
    r"(?:\s?[(\[](?:([^\W\d]\w*):? )?|(?<=[.!?]) ([A-Z]\w*):? |\s)"
    r"([+−–-]) ?([12])(?: (?:to )?([^\W\d]\w*))?[)\]]?\.?$"
)


@dataclass
class ImportedGame:
    about: dict[str, str]
    rules: dict[str, Any]
    prompts: list[dict[str, Any]] = field(default_factory=list)
    words: dict[str, str] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list)

    def as_yaml(self) -> str:
        rows = [{key: said for key, said in each.items() if said} for each in self.prompts]
        words = {name: literal(text) for name, text in self.words.items() if text}
        keys = {
            "rules": self.rules if len(self.rules) > 1 else self.rules["set"],
            "words": words,
            "tables": {"prompts": [each if len(each) > 1 else each["text"] for each in rows]},
        }
        return pack_text(self.about, {key: said for key, said in keys.items() if said})


def import_game(path: Path, typed: str, reading: Reading) -> ImportedGame:
    if (rule_set := typed.strip().lower().replace("_", "-").replace(" ", "-")) not in rule_sets():
        raise SoloError(
            f"There is no rule set called {quoted(typed)}.{did_you_mean(typed, rule_sets())} "
            f"They are {', '.join(rule_sets())}."
        )
    name = capitalised(one_line(re.sub(r"[-_]|\.game$", " ", path.stem)))
    game = ImportedGame({"name": name, "description": "", "credit": "", "license": ""}, {"set": rule_set})
    try:
        parts = sheets_in(path).values() if is_spreadsheet(path) else [read_text(path, MAX_SOURCE_BYTES)]
        text = printable("".join(parts))
        if text.count("\n") > 20 * MAX_PROMPTS:
            raise SoloError(f"This is too long. A game may have {MAX_PROMPTS:,} prompts at most.")
        deck = read_deck(text)
    except SoloError as error:
        raise SoloError(f"{path}: {error}") from None
    if deck:
        game.about |= deck.about
        game.notes += deck.notes
        # Only wretched has the endings that a game file words.
        game.words = {
            key: text for key, text in deck.words.items() if rule_set == WRETCHED or "ending" not in key
        }
    prompts = deck.prompts if deck else _listed(path, reading, game)
    if rule_set == WRETCHED:
        _add_cards(path, prompts if deck else _dealt_in_order(path, prompts, game), game)
    elif rule_set == SECOND_GUESS and not deck:
        _add_rolled(prompts, game)
    else:
        game.prompts = list(map(_row, prompts))
    return game


def _listed(path: Path, reading: Reading, game: ImportedGame) -> list[FoundPrompt]:
    source = read_source(path, reading)
    tables = [table for table in source.tables if table.results]
    if len(tables) > 1 and game.rules["set"] == SECOND_GUESS:
        names = ", ".join(quoted(table.name or plain(table.results[0].text)) for table in tables[:6])
        raise SoloError(f"{path} has {len(tables)} tables: {names}. Put the prompts in a file of their own.")
    if game.rules["set"] == SECOND_GUESS:
        _onto_one_die(tables[0])
    said = {"name": tables[0].name * (len(tables) == 1), "credit": source.credit, "license": source.license}
    game.about |= {key: text for key, text in (said | {"description": tables[0].description}).items() if text}
    game.doubts = list(source.doubts.values())
    game.notes += [*source.notes, *map(str, game.doubts), *(note for table in tables for note in table.notes)]
    return [row for table in tables for row in _prompts_in(table) if row.text]


def _onto_one_die(table: Found) -> None:
    """These rules roll one die, with a side for each number from 1. Other rolls are renumbered to fit it."""
    rows, spans = table.results, sorted(span for each in table.results for span in each.spans)
    is_run = all(low == high + 1 for (_, high), (low, _) in pairwise([(0, 0), *spans]))
    if not all(each.spans for each in rows) or (is_run and len(spans) == len(rows) and spans[-1][1] != OPEN):
        return
    set_weights(table)
    unit, sides = gcd(*(int(each.weight) for each in rows)), 0
    for each in rows:
        each.spans = [(sides + 1, sides := sides + int(each.weight) // unit)]
    table.notes.append(f"these rules roll one die, so the rolls are now 1 to {sides}, at the same odds.")


def _prompts_in(table: Found) -> list[FoundPrompt]:
    """Columns for a title, a question and an effect are kept apart."""
    columns = {
        heading: {each.place: one_line(plain(each.text)) for each in column().results}
        for heading, column in table.columns.items()
    }
    roles = {
        role: heading
        for heading in columns
        for role in ("text", "title", "ask")
        if re.fullmatch(COLUMNS[role], heading)
    }
    others = [heading for heading in columns if heading not in roles.values()]
    are_effects = all(
        re.fullmatch(r"([+−–-]?[0-2])?", cell) for each in others for cell in columns[each].values()
    )
    if "text" not in roles or not are_effects or others[1:]:
        return [FoundPrompt("", 0, one_line(plain(row.text)), spans=row.spans) for row in table.results]
    prompts = []
    for each in table.results:
        said = {role: columns[heading].get(each.place, "") for role, heading in roles.items()}
        effect = columns[others[0]].get(each.place, "").replace("−", "-").replace("–", "-") if others else ""
        said["text"] += f" ({int(effect):+} {others[0].split()[0]})" if effect.strip("+-0") else ""
        prompts.append(FoundPrompt("", 0, spans=each.spans, do=[], **said))
    return prompts


def _dealt_in_order(path: Path, rows: list[FoundPrompt], game: ImportedGame) -> list[FoundPrompt]:
    if len(rows) != len(full_deck()):
        raise SoloError(
            f"{path} has {counted(len(rows), 'prompt')} and names no cards, and wretched needs 52. "
            "Start each line with its card, as in 'Ace of Hearts: ...', or try --play deck."
        )
    game.notes.append(
        "no line names its card, so they are Ace to King of Hearts, Diamonds, Clubs and Spades, in order."
    )
    cards = [rank + suit for suit in "HDCS" for rank in ("A", *RANKS[:-1])]
    return [replace(row, card=card) for card, row in zip(cards, rows, strict=True)]


def _add_cards(path: Path, prompts: list[FoundPrompt], game: ImportedGame) -> None:
    jokers = [each for each in prompts if each.card == JOKER]
    game.notes += [f"line {each.line}: not used, as these rules have no Joker." for each in jokers]
    prompts = [each for each in prompts if each.card != JOKER and each.text]
    lines: dict[str, list[str]] = {}
    for prompt in prompts:
        lines.setdefault(prompt.card, []).append(str(prompt.line))
    doubled = {card: " and ".join(at[:5]) for card, at in lines.items() if at[1:]}
    faults = [f"{face_of(card)} is doubled, on lines {at}." for card, at in doubled.items()]
    if missing := [face_of(card) for card in full_deck() if card not in lines]:
        faults.append(f"{', '.join(missing)} {'are' if missing[1:] else 'is'} missing.")
    if faults:
        notes = map(capitalised, game.notes[:10])
        raise SoloError("\n".join([f"{path}: A deck needs one prompt for each card.", *faults, *notes]))
    for prompt in prompts:
        if "pull" not in prompt.do and (said := _PULL.search(f"{prompt.text} {prompt.ask}")):
            prompt.do += ["pull"] * max(_TIMES.get((each or "").strip().lower(), 1) for each in said.groups())
    game.prompts = [
        {"card": each.card, **_row(each), "do": each.do if each.do[1:] else "".join(each.do)}
        for each in prompts
    ]
    pulls = sum(each.do.count("pull") for each in prompts)
    if not pulls:
        pulls = sum(rank_of(card) in "3579" for card in lines)
        game.notes.append("no card says to pull from the tower, so the 3s, 5s, 7s and 9s do.")
    game.rules["counters"] = {"tower": {"start": (dice := tower_for(pulls))}}
    game.notes.append(f"the deck has {counted(pulls, 'pull')}, so the tower is a pool of {dice}.")


def tower_for(pulls: int) -> int:
    """How many dice. Each is gone by the end of a usual game with the same chance, and all must be."""
    gone = 1 - (5 / 6) ** (pulls * _CARDS_DRAWN / len(full_deck()))
    return max(1, round(min(log(_FAIR_SHARE) / min(log(gone), -1e-9), MAX_DICE)))


def _add_rolled(rows: list[FoundPrompt], game: ImportedGame) -> None:
    names: Counter[str] = Counter()
    are_single = all(len(each.spans) == 1 for each in rows)
    is_ranged = are_single and any(each.spans != [(at, at)] for at, each in enumerate(rows, 1))
    for each in rows:
        row = _row(each)
        if (effect := _EFFECT.search(each.text)) and effect.start():
            row["text"] = literal(each.text[: effect.start()].rstrip(" ,;:–—-"))
            row["do"] = f"tracker {'+' if effect[3] == '+' else '-'}{effect[4]}"
            names.update(filter(None, [capitalised(effect[1] or effect[2] or effect[5] or "")]))
        row["roll"] = "-".join(map(str, dict.fromkeys(each.spans[0]))) if is_ranged else ""
        game.prompts.append(row)
    if names:
        game.words["game.counter.tracker"] = names.most_common(1)[0][0]
    if len(names) > 1:
        game.notes.append(f"there is one tracker, so {' and '.join(names)} all move it.")
    moving = sum("do" in each for each in game.prompts)
    game.notes.append(f"the tracker is moved by {counted(moving, 'prompt')}.")


def _row(prompt: FoundPrompt) -> dict[str, Any]:
    return {"title": literal(prompt.title), "text": literal(prompt.text), "ask": literal(prompt.ask)}
