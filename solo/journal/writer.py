"""Laying out a campaign's pages: the journal's blocks, the sheet and the map."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Any

from solo.engine.game import Game
from solo.engine.page import Page
from solo.engine.sheet import Picture, Section
from solo.journal.file import MARKER
from solo.journal.generated import MAP, SHEET, refresh
from solo.words.wording import Say

if TYPE_CHECKING:
    from solo.journal.templates import Templates

_SCREEN_ONLY = ("scene", "tell", "rule", "board", "sheet", "error")


class Writer:
    def __init__(self, folder: Path, game: Game[Any], say: Say, warn: Callable[[str], None]) -> None:
        self._folder, self._game, self._say, self._warn = folder, game, say, warn

    @cached_property
    def templates(self) -> "Templates":
        # Not before it is needed: resuming should not wait for Jinja.
        from solo.journal.templates import Templates

        return Templates(self._folder, self._warn)

    def title(self, name: str, started: str, byline: str, is_generated: bool) -> str:
        return self._markdown("title", name=name, started=started, byline=byline, is_generated=is_generated)

    def scene(self, page: Page, is_generated: bool = False) -> str:
        """With any scenes of the player's own, unless they were left empty."""
        pages = [
            replace(each, beats=[beat for beat in each.beats if not beat.is_dropped])
            for each in page.with_own_scenes
        ]
        laid_out = []
        for each in pages:
            beats = [beat for beat in each.beats if beat.kind not in _SCREEN_ONLY]
            runs = [list(run) for _, run in groupby(beats, lambda beat: (beat.kind, beat.is_own))]
            if runs or each.kind == page.kind:
                laid_out.append(self._markdown("scene", page=each, runs=runs, is_generated=is_generated))
        return "\n\n".join(laid_out)

    def refresh(self, name: str, sections: Sequence[Section], picture: Picture | None) -> None:
        def sheet() -> str:
            return self._markdown("sheet", name=name, sections=sections, has_map=picture is not None)

        moved = [refresh(self._folder / SHEET, (name, sections, picture is None), sheet)]
        if picture:
            moved.append(refresh(self._folder / MAP, picture, lambda: self.svg(picture)))
        for path in filter(None, moved):
            self._warn(
                f"The sheet and the map are made again as you play, so your edits were moved to {path}."
            )

    def svg(self, picture: Picture) -> str:
        from solo.pictures.svg import draw_svg

        return draw_svg(picture, self._say)

    def _markdown(self, template: str, **variables: object) -> str:
        text = self.templates.render(
            f"journal/{template}.md.j2",
            game=self._game.id,
            game_title=self._say(f"{self._game.prefix}.title"),
            credit=self._say(f"{self._game.prefix}.credit"),
            **variables,
        )
        return re.sub(r"\n{3,}", "\n\n", MARKER.sub("", text)).strip()
