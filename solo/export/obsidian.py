"""A folder for an Obsidian vault: the story, and a linked note for each person, place, thing and thread."""

import re
from collections import Counter
from collections.abc import Sequence

from markupsafe import Markup
from msgspec import Struct

from solo.export.appearances import Appearances
from solo.export.book import Node, Part
from solo.export.cast_pages import fate_of, scenes_of, sentences_about
from solo.export.job import Job
from solo.export.markdown import markdown_files
from solo.export.private import public
from solo.story.cast import SHARED_ROLES, Entry
from solo.story.listing import group_of, standing_of
from solo.text import as_sentences, capitalised, clipped, one_line
from solo.words.wording import OPTIONAL
from solo.zips.names import for_windows

# No link can have these in it, or some system will not have them in a file's name.
_UNLINKABLE = r'[\[\]#^|\\/:*?"<>%`$=~_]'
_LONGEST_NAME = 60


class Sighting(Struct):
    link: Markup
    # A sentence of that scene that names them, if there is one.
    sentence: str


class Note(Struct):
    name: str
    aliases: list[str]
    role: str
    pronouns: str
    told: list[str]
    sightings: list[Sighting]


def write(job: Job) -> dict[str, bytes]:
    book, source = job.book, job.source
    cast = [each for each in source.cast if each.role in SHARED_ROLES and public(each.name)]
    story, *stems = _distinct([book.title, *(capitalised(public(each.name)) for each in cast)])
    notes = {entry.id: stem for entry, stem in zip(cast, stems, strict=True)}
    _tell_headings_apart(book.parts)
    scenes, appearances, files = scenes_of(cast, book.parts), Appearances(cast), {}
    for part in book.parts:
        _link_first_mentions(part, appearances, notes)
    for entry in cast:
        folder = _distinct([source.say(f"cast.{group_of(entry)}") or group_of(entry)])[0]
        note = _note(job, entry, story, scenes.get(entry.id, []))
        text = job.render("note.md", note=note, appears=source.say("book.appears"))
        files[f"{folder}/{notes[entry.id]}.md"] = f"{text.strip()}\n".encode()
    front_matter = Markup(book.front_matter.strip())
    links = {who: Markup(f"[[{stem}]]") for who, stem in notes.items()}
    made = markdown_files(
        job, "obsidian.md", f"{story}.md", f"{story} ", front_matter=front_matter, notes=links
    )
    return made | files


def _note(job: Job, entry: Entry, story: str, scenes: Sequence[Part]) -> Note:
    say = job.source.say
    described = entry.data.get("described", "") if entry.role == "aspect" else entry.note
    told = [described, *standing_of(entry, say), fate_of(entry, job.source)]
    return Note(
        capitalised(public(entry.name)),
        public(entry.names[1:]),
        say(f"cast.role.{entry.role}", OPTIONAL) or entry.role,
        entry.pronouns,
        [capitalised(each) for each in map(as_sentences, public(told)) if each],
        [
            Sighting(
                Markup(f"[[{story}#{_linkable(part.title)}|{_linkable(part.title)}]]"),
                next(iter(sentences_about(entry, part)), ""),
            )
            for part in scenes
        ],
    )


def _link_first_mentions(part: Part, appearances: Appearances, notes: dict[str, str]) -> None:
    linked = set()

    def link(entry: Entry, written: str) -> list[Node | str]:
        if entry.id in linked or re.search(_UNLINKABLE, written):
            return [written]
        linked.add(entry.id)
        stem = notes[entry.id]
        return [Node("live", [written], f"[[{stem}]]" if stem == written else f"[[{stem}|{written}]]")]

    for block in part.blocks:
        if block.kind not in ("heading", "question"):
            appearances.mark(block, link)


def _tell_headings_apart(parts: Sequence[Part]) -> None:
    """A link goes to the first heading of its name."""
    times: Counter[str] = Counter()
    for part in (each for each in parts if each.title):
        times[key := _linkable(part.title).casefold()] += 1
        part.title += f" ({times[key]})" * (times[key] > 1)


def _linkable(text: str) -> str:
    return one_line(re.sub(_UNLINKABLE, " ", text))


def _distinct(names: Sequence[str]) -> list[str]:
    """As files, which differ in more than letter case, since a link gives no folder."""
    stems: dict[str, str] = {}
    for name in names:
        stem = wanted = for_windows(clipped(_linkable(name), _LONGEST_NAME).strip(". ") or "Untitled")
        again = 1
        while stem.casefold() in stems:
            stem = f"{wanted} {(again := again + 1)}"
        stems[stem.casefold()] = stem
    return list(stems.values())
