"""Rendering layout from Jinja templates: the campaign's own, else the player's, else ours."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from solo.journal.jinja import NotOurs, environment_for
from solo.paths import config_dir


class Templates:
    def __init__(self, campaign: Path | None = None, warn: Callable[[str], None] = lambda _: None) -> None:
        self._places = [place.absolute() / "templates" for place in (campaign, config_dir()) if place]
        self._warn = warn
        # Each that passed a limit, with the files as they were. It is too slow to try again unchanged.
        self._runaways: dict[str, dict[Path, int]] = {}

    def render(self, name: str, /, **variables: Any) -> str:
        """A player's broken template is reported, and ours is used in its place.

        Variables must be fit to pickle, and an object that is given twice must not change in between.
        """
        folders = tuple(filter(os.path.isdir, self._places))
        try:
            return environment_for(name, folders).get_template(name).render(variables)
        except NotOurs as reached:
            theirs = reached.path
        except OSError as error:
            self._warn(f"{error.filename}: {error.strerror}. The built-in layout was used.")
            return render(name, **variables)
        if name not in self._runaways or self._runaways[name] != _edited(folders):
            from solo.journal.sandbox import SANDBOX, Broken

            try:
                return SANDBOX.render(folders, name, variables)
            except Broken as broken:
                if broken.is_runaway:
                    self._runaways[name] = _edited(folders)
                self._warn(f"{broken.where or theirs}: {broken.problem}. The built-in layout was used.")
        return render(name, **variables)


def render(name: str, /, **variables: Any) -> str:
    """From the built-in templates alone."""
    return environment_for(name).get_template(name).render(variables)


def _edited(folders: tuple[Path, ...]) -> dict[Path, int]:
    paths = (path for folder in folders for path in folder.rglob("*"))
    return {path: path.stat().st_mtime_ns for path in filter(os.path.isfile, paths)}
