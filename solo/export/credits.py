"""What a book says of the packs that its campaign drew on."""

from collections.abc import Iterable, Iterator
from pathlib import Path, PureWindowsPath

from solo.errors import SoloError
from solo.games import GAMES
from solo.packs.find import lineage, locate_ref, ref_from
from solo.packs.pack import Pack
from solo.packs.stack import is_base
from solo.text import as_sentences, one_line
from solo.words.wording import Say


def pack_credits(folder: Path, refs: Iterable[str], game_id: str, say: Say) -> list[str]:
    """A few sentences for each pack, and for those that it extends."""
    credits = []
    for pack in (pack for ref in refs for pack in _drawn_on(folder, ref, game_id)):
        named = say("book.pack", typed=one_line(f"{pack.name} {pack.version}"))
        credits.append(as_sentences(named, pack.credit, say("book.pack.licence", typed=pack.license)))
    return list(dict.fromkeys(credits))


def _drawn_on(folder: Path, ref: str, game_id: str) -> Iterator[Pack]:
    try:
        path = locate_ref(ref_from(folder, ref))
    except SoloError:
        # Its words are still in the story. Only its name is known, and the path is nobody's business.
        yield Pack("", PureWindowsPath(ref).stem)
        return
    yield from (
        pack
        for pack in lineage(GAMES, path)
        if not is_base(GAMES, pack) and (game_id not in GAMES or pack.suits(GAMES, game_id))
    )
