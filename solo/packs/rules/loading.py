"""Getting a rulebook that is fit to play: from its packs, or from a campaign's copy."""

from collections.abc import Callable, Sequence
from pathlib import Path

from msgspec import MsgspecError, Struct, json

from solo.engine.game import FROM_PACK, Registry
from solo.errors import SoloError
from solo.packs.language import localised
from solo.packs.pack import Pack, refuse_errors
from solo.packs.rules.names import faults_in
from solo.packs.rules.rulebook import VERSION, Rulebook, rulebook_of
from solo.packs.stack import base_packs, layers_of, players_own
from solo.text import quoted


class _Versioned(Struct):
    version: int


def load_rulebook(
    registry: Registry, chain: Sequence[Pack], game_id: str, warn: Callable[[str], None]
) -> Rulebook:
    core, chain = base_packs(registry, FROM_PACK)[0], layers_of(registry, chain)
    problems = [problem for pack in chain for problem in pack.problems]
    if checked := players_own(chain):
        from solo.packs.rules.problems import problems_in_game

        problems += problems_in_game(chain, checked, core)
    refuse_errors(problems)
    for problem in sorted(set(problems)):
        warn(str(problem))
    return rulebook_of(list(localised(chain, ())), core, game_id)


def read_copy(path: Path, game_id: str) -> Rulebook:
    """It may have come in anyone's zip, so it is checked again."""
    try:
        data = path.read_bytes()
        if json.decode(data, type=_Versioned).version > VERSION:
            raise SoloError(
                f"{path} was saved by a newer solo. Nothing has been changed. Upgrade solo to open it."
            )
        book = json.decode(data, type=Rulebook)
        problem = next((text for _, text in faults_in(book)), "")
        if game_id not in ("", book.id):
            problem = f"It holds {quoted(book.id)}."
    except FileNotFoundError:
        problem = "It is missing."
    except (MsgspecError, UnicodeError, RecursionError) as error:
        problem = f"It is damaged: {error}."
    if problem:
        raise SoloError(
            f"{path} should hold this campaign's game, {quoted(game_id)}. {problem} Your words are safe. "
            f"Put the file back, or start another campaign of that game and copy its {path.name} here."
        )
    return book
