"""What the story is ready to bring back in a question: a thread, a face, a place, the player's own words."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping
from functools import cached_property

from solo.story.cast import CLOSED, FRIENDS, GONE, PEOPLE, PLACES, SHUT_AWAY, Answer, Cast, Deed, Entry
from solo.story.names import is_named
from solo.story.quotes import find_quote, quote_id
from solo.story.sequels import old_quotes
from solo.words.grammar import set_off
from solo.words.library import Library, Row
from solo.words.slots import Named, Value, slots_in
from solo.words.wording import Said, pronoun_forms

# The deed that a recall leaves. Its detail is the slot.
RECALLED = "recalled"
# The deed of a suggestion that was turned down, which then waits its turn again.
DECLINED = "declined"
QUOTE = "quote"
# How many scenes pass before each is wanted again. The longest overdue comes first.
GAPS = {
    "thread": 2,
    "rescued": 2,
    QUOTE: 2,
    "gift": 4,
    "cherished": 4,
    "someone": 5,
    "missed": 6,
    "keepsake": 6,
    "haunt": 8,
    "confined": 10,
}
# What each return of a thread does, in turn.
STAGES = ("thread_worsens", "thread_presses", "thread_ripe")
# Why someone or somewhere belongs in this scene: the same threat, or the same district.
TIES = ("rescued_from_this", "rescued_near", "rescued_at", "missed_from_this", "haunt_near")
RECALL_SLOTS = (*GAPS, *STAGES, *TIES, "threads")

# The slots in which a game names whoever a scene is about.
_ON_STAGE = ("person", "place", "bystander", "aspect", "self")
# These leave room for one more recall in their scene.
_SLIGHT = ("gift", QUOTE)
# Scenes for which someone must have been out of the story before they are brought back.
_REST = 3
# The first few quotations come close together, and later ones twice as far apart.
_FIRST_QUOTES = 4
# Scenes before anyone is quoted about again.
_QUOTE_REST = 7
_MOST_THREADS_NAMED = 3
# A sequel gets so many sentences about each of so many entries.
_QUOTES_HANDED_ON, _MOST_QUOTED = 2, 40


def open_threads(cast: Cast) -> list[Entry]:
    return [thread for thread in cast.all("thread") if thread.status != CLOSED]


def threads_in_words(cast: Cast) -> str:
    """The oldest few, each in quotation marks."""
    return "; ".join(f"“{thread.name}”" for thread in open_threads(cast)[:_MOST_THREADS_NAMED])


def is_ripe(cast: Cast, thread: Entry) -> bool:
    """Whether its latest return offered it an ending."""
    returns = sum(deed.who == thread.id and deed.detail == "thread" for deed in cast.done(RECALLED))
    return thread.status != CLOSED and returns % len(STAGES) == 0


def threads_at_stake(cast: Cast, question: str, recalled: Value) -> list[Entry]:
    """Those that the answer may settle: one that was recalled to be ended, or all that a finale names."""
    if isinstance(recalled, Entry):
        return [cast[recalled.id]] * is_ripe(cast, cast[recalled.id])
    named = open_threads(cast)[:_MOST_THREADS_NAMED]
    return named if named and threads_in_words(cast) in question else []


def longest_unseen(cast: Cast, entries: Iterable[Entry]) -> Entry | None:
    """Of those who have been out of the story a while: the least recalled, the player's own first."""
    seen = cast.last_seen()
    if not (entries := list(entries)):
        return None
    times = Counter(deed.who for deed in cast.done(RECALLED, DECLINED) if deed.detail != QUOTE)
    # Someone who has only been added has not had their turn yet.
    rested = [each for each in entries if seen.get(each.id, each.scene + 1 - _REST) + _REST <= cast.scene]
    rested.sort(key=lambda each: (times[each.id] - 2 * _is_dear(each), seen.get(each.id, 0)))
    lately = " ".join(answer.text[:5000] for answer in cast.answers[-4:] if answer.scene >= cast.scene - 1)
    return next((each for each in rested if not is_named(each.names, lately)), None)


def _is_dear(entry: Entry) -> bool:
    return entry.is_own and entry.role != "bystander"


class Recall:
    """For one question. `story` has the scene's slots, and `secrets` the keys of answers never to quote."""

    def __init__(
        self,
        cast: Cast,
        library: Library,
        story: Mapping[str, Value],
        spent: Collection[str],
        secrets: Collection[str],
    ) -> None:
        self._cast, self._library, self._story = cast, library, story
        self._spent, self._secrets = spent, secrets
        self._deeds = cast.done(RECALLED)
        self._quotes: dict[str, tuple[str, str]] = {}
        last = {deed.detail: deed.scene for deed in self._deeds}
        self._quoted = [deed for deed in self._deeds if deed.detail == QUOTE]
        gaps = GAPS | {QUOTE: GAPS[QUOTE] * (1 + (len(self._quoted) >= _FIRST_QUOTES))}
        is_full = any(scene == cast.scene and slot not in _SLIGHT for slot, scene in last.items())
        self._urgency = {
            slot: urgency * (3 if slot == "thread" else 1)
            for slot, gap in gaps.items()
            if (urgency := min((cast.scene - last.get(slot, 1)) / gap, 3)) >= 1
            and (slot in _SLIGHT or not is_full)
            if slot not in story and slot not in library
        }

    @cached_property
    def slots(self) -> dict[str, Value]:
        found: dict[str, Value] = {
            slot: value for slot in self._urgency if slot != QUOTE and (value := self._bound(slot))
        }
        if "threads" not in self._library and "threads" not in self._story:
            found["threads"] = threads_in_words(self._cast)
        return self._staged(found) | self._ties(found)

    def recalled(self, marks: Iterable[str]) -> dict[str, Value]:
        """What a question did bring back, for its ideas. The gift is always there for them."""
        found = {slot: self._cast.get(entry) for slot, entry in _read(marks) if slot not in _SLIGHT}
        gift = {} if "gift" in self._story or "gift" in self._library else {"gift": self._bound("gift")}
        return {**found, **gift}

    def salience(self, row: Row) -> tuple[float, int]:
        names = named_in(row)
        due = [
            self._urgency[name]
            for name in names
            if name in self._urgency and (name == QUOTE or name in self.slots)
        ]
        # The finale's rows, which ask about every thread, come before anything.
        return 100 if "threads" in names and self.slots.get("threads") else max(due, default=0), 1

    def quote_of(self, named: Named) -> str:
        if QUOTE not in self._urgency or not isinstance(named, Entry):
            return ""
        if any(deed.who == named.id and deed.scene + _QUOTE_REST > self._cast.scene for deed in self._quoted):
            return ""
        if named.id not in self._quotes:
            pronouns = pronoun_forms(self._library, named.pronouns)[:-1]
            found = find_quote(self._cast, named, pronouns, self._is_free)
            self._quotes[named.id] = found if found[0] else self._old_quote(named)
        return self._quotes[named.id][0]

    def marks(self, said: Said) -> list[str]:
        """To be recorded with the question's rows, so that a replay knows what it brought back."""
        named = {
            slot: self.slots[slot] for slot in said.named if slot in self._urgency and slot in self.slots
        }
        marks = [f"@{slot} {value.id if isinstance(value, Entry) else ''}" for slot, value in named.items()]
        quoted = [(who, quote) for who, (text, quote) in self._quotes.items() if text in said.quotes]
        return [*marks, *(mark for who, quote in quoted for mark in (quote, f"@{QUOTE} {who}"))]

    def _is_free(self, answer: Answer, sentence: str) -> bool:
        return answer.key.partition("#")[0] not in self._secrets and quote_id(sentence) not in self._spent

    def _old_quote(self, entry: Entry) -> tuple[str, str]:
        sentences = old_quotes(self._cast).get(entry.id, ())
        sentence = next((each for each in sentences if quote_id(each) not in self._spent), "")
        return self._cast.respell(sentence), sentence and quote_id(sentence)

    def _staged(self, found: dict[str, Value]) -> dict[str, Value]:
        if isinstance(thread := found.get("thread"), Entry):
            found[STAGES[len(self._returns[thread.id]) % len(STAGES)]] = True
        return found

    def _ties(self, found: Mapping[str, Value]) -> dict[str, Value]:
        ties: dict[str, Value] = {
            f"{slot}_{tie}": entry.id in tied
            for slot, entry in found.items()
            if isinstance(entry, Entry)
            for tie, tied in self._tied.items()
        }
        if isinstance(rescued := found.get("rescued"), Entry) and rescued.id in self._fates:
            ties["rescued_at"] = self._cast.get(self._fates[rescued.id].where)
        return {name: value for name, value in ties.items() if name in TIES}

    @cached_property
    def _fates(self) -> dict[str, Deed]:
        """The rescue or loss that left each person as they are."""
        cast = self._cast
        return {deed.who: deed for deed in cast.done("saved", "lost") if cast[deed.who].status == deed.what}

    @cached_property
    def _tied(self) -> dict[str, set[str]]:
        """The ids of those who met this scene's threat, and of those who belong to its district."""
        cast, threat, place = self._cast, self._story.get("threat"), self._story.get("place")
        if not isinstance(place, Entry):
            return {}
        struck = {
            deed.scene for deed in cast.done("threat") if isinstance(threat, Entry) and deed.who == threat.id
        }
        district = {each.id for each in cast.all(*PLACES) if each.suit and each.suit == place.suit}
        # Where a danger has been may be a ruin or a crevasse, which nobody would fear for.
        lived_in = district - {deed.where for deed in cast.done("threat", "scar")}
        return {
            "from_this": {who for who, deed in self._fates.items() if deed.scene in struck},
            "near": lived_in | {who for who, deed in self._fates.items() if deed.where in district},
        }

    @cached_property
    def _returns(self) -> defaultdict[str, list[int]]:
        """The scenes in which each thread has come back."""
        scenes = defaultdict[str, list[int]](list)
        for deed in self._deeds:
            scenes[deed.who] += [deed.scene] * (deed.detail == "thread")
        return scenes

    def _bound(self, slot: str) -> Value:
        cast = self._cast
        if slot == "gift":
            hero = cast.latest("hero")
            return set_off(hero.note) if hero and "gift" in hero.data else None
        if slot == "thread":
            # Each return is followed by a longer wait, so that a thread never takes over.
            waits = {
                thread.id: returns[-1] + 3 + len(returns)
                if (returns := self._returns[thread.id])
                else thread.scene + 2
                for thread in open_threads(cast)
            }
            due = min(waits, key=waits.__getitem__, default="")
            return cast[due] if due and waits[due] <= cast.scene else None
        candidates = self._candidates.get(slot, ())
        ties = [ids for tie, ids in self._tied.items() if f"{slot}_{tie}" in TIES]
        tied = (each for each in candidates if any(each.id in ids for ids in ties))
        return longest_unseen(cast, tied) or longest_unseen(cast, candidates)

    @cached_property
    def _candidates(self) -> dict[str, list[Entry]]:
        """Each entry suits one slot at most, so no two slots are the same person."""
        on_stage = {
            value.id for slot, value in self._story.items() if isinstance(value, Entry) and slot in _ON_STAGE
        }
        found: dict[str, list[Entry]] = {}
        for entry in self._cast.entries.values():
            if entry.id not in on_stage:
                found.setdefault(_slot_for(entry), []).append(entry)
        # With someone dear in danger, it is no time to ask after a stranger.
        if (
            isinstance(person := self._story.get("person"), Entry)
            and self._story.get("threat")
            and _is_dear(person)
        ):
            found.pop("rescued", None)
        return found


def _slot_for(entry: Entry) -> str:
    if entry.role in PEOPLE and SHUT_AWAY in entry.standing:
        return "confined"
    if entry.role in FRIENDS:
        if entry.is_alive and entry.role == "person":
            return "cherished"
        if not entry.is_alive or GONE in entry.standing:
            return "missed"
        return "someone" if entry.role != "bystander" else "rescued" if entry.status == "saved" else ""
    if entry.is_away:
        return ""
    return "keepsake" if entry.role == "thing" else "haunt" if entry.role in PLACES and entry.is_own else ""


def quotes_to_hand_on(cast: Cast, library: Library, secrets: Collection[str]) -> dict[str, list[str]]:
    """A few of the player's sentences about each of those whom a sequel is likeliest to ask after."""

    def about(entry: Entry) -> list[str]:
        found: dict[str, str] = {}

        def is_free(answer: Answer, sentence: str) -> bool:
            return answer.key.partition("#")[0] not in secrets and quote_id(sentence) not in found

        for _ in range(_QUOTES_HANDED_ON):
            text, key = find_quote(cast, entry, pronoun_forms(library, entry.pronouns)[:-1], is_free)
            found |= {key: text} if text else {}
        return list(found.values())

    likely = sorted(
        cast.all(*PEOPLE, *PLACES, "aspect", "thing"), key=lambda each: each.role in ("bystander", "place")
    )
    return {entry.id: quotes for entry in likely[:_MOST_QUOTED] if (quotes := about(entry))}


def named_in(row: Row) -> set[str]:
    """The slots that a row fills or asks for, and `quote` if it quotes."""
    slots = slots_in(row.text)
    return {*row.when, *(slot.name for slot in slots), *(QUOTE for slot in slots if slot.part == QUOTE)}


def remember_recalls(cast: Cast, marks: Iterable[str]) -> None:
    for slot, entry in _read(marks):
        cast.remember(RECALLED, cast.get(entry), detail=slot)


def _read(marks: Iterable[str]) -> list[tuple[str, str]]:
    return [(slot, entry) for mark in marks if mark[0] == "@" for slot, _, entry in [mark[1:].partition(" ")]]
