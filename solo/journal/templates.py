"""Rendering layout from Jinja templates: the campaign's own, else the player's, else ours."""

import traceback
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import BaseLoader, Environment, StrictUndefined, TemplateNotFound, TemplateSyntaxError
from markupsafe import Markup

from solo.engine.cards import face_of
from solo.journal import markdown
from solo.journal.sandbox import Runaway, Sandbox, within_limits
from solo.paths import config_dir, shipped
from solo.text import decode, one_line


class Templates:
    """Values are escaped to suit the name: `.md.j2` as Markdown; `.html.j2`, `.xml.j2` and so on as XML."""

    def __init__(self, campaign: Path | None = None, warn: Callable[[str], None] = lambda _: None) -> None:
        folders = [campaign / "templates"] if campaign else []
        self._folders = tuple(path for path in [*folders, config_dir() / "templates"] if path.is_dir())
        self._warn = warn
        self._runaways: set[str] = set()

    def render(self, name: str, /, **variables: Any) -> str:
        """A player's broken template is reported, and ours is used in its place."""
        if self._folders and name not in self._runaways:
            try:
                template = _environment(name.endswith(".md.j2"), self._folders).get_template(name)
                return within_limits(lambda: template.render(variables))
            except Exception as error:
                # Anything else is tried again, since the player may mend it while they play.
                if isinstance(error, Runaway):
                    self._runaways.add(name)
                self._warn(f"{self._where(error, name)}: {_problem(error)}. The built-in layout was used.")
        return render(name, **variables)

    def _where(self, error: Exception, name: str) -> str:
        if isinstance(error, TemplateSyntaxError):
            return f"{error.filename}, line {error.lineno}"
        for frame in reversed(traceback.extract_tb(error.__traceback__)):
            if any(Path(frame.filename).is_relative_to(folder) for folder in self._folders):
                return f"{frame.filename}, line {frame.lineno}"
        return name


def render(name: str, /, **variables: Any) -> str:
    """From the built-in templates alone."""
    return _environment(name.endswith(".md.j2"), ()).get_template(name).render(variables)


class _Loader(BaseLoader):
    def __init__(self, folders: tuple[Path, ...]) -> None:
        self._folders = folders

    def get_source(self, environment: Environment, template: str) -> tuple[str, str, Callable[[], bool]]:
        for folder in self._folders:
            path = folder / template
            if path.is_file() and path.resolve().is_relative_to(folder.resolve()):
                return decode(path.read_bytes()), str(path), _unchanged(path)
        raise TemplateNotFound(template, f"there is no template called {template}")


def _unchanged(path: Path) -> Callable[[], bool]:
    changed = path.stat().st_mtime_ns
    return lambda: path.exists() and path.stat().st_mtime_ns == changed


@cache
def _environment(is_markdown: bool, folders: tuple[Path, ...]) -> Environment:
    environment = (Sandbox if folders else Environment)(
        loader=_Loader((*folders, shipped("templates"))),
        autoescape=lambda name: bool(name and name.removesuffix(".j2").endswith(_XML)),
        finalize=_as_markdown if is_markdown else None,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters |= {
        "prose": lambda text: Markup(markdown.prose(text)),
        "indented": lambda text: Markup(markdown.indented(text)),
        "card": face_of,
        "quoted": lambda text: Markup(markdown.quoted(text)),
    }
    return environment


_XML = (".html", ".xhtml", ".xml", ".svg", ".opf", ".ncx")


def _as_markdown(value: object) -> object:
    return value if isinstance(value, Markup) else markdown.inline(str(value))


def _problem(error: Exception) -> str:
    return one_line(getattr(error, "message", None) or str(error) or type(error).__name__).rstrip(".")
