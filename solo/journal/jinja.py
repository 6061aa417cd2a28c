"""Jinja as our templates expect it, and where it looks for them."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

from jinja2 import BaseLoader, Environment, StrictUndefined, TemplateNotFound
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup

from solo.engine.cards import face_of
from solo.journal import markdown
from solo.journal.prose import indented, prose
from solo.paths import shipped
from solo.text import decode

_XML = (".html", ".xhtml", ".xml", ".svg", ".opf", ".ncx")


class NotOurs(Exception):
    """A template in one of the player's folders was reached outside the sandbox. It has not been read."""

    def __init__(self, path: Path) -> None:
        self.path = path


def environment_for(name: str, folders: tuple[Path, ...] = (), *, is_sandbox: bool = False) -> Environment:
    """Values are escaped to suit the name: `.md.j2` as Markdown; `.html.j2`, `.xml.j2` and so on as XML."""
    return _environment(name.endswith(".md.j2"), folders, is_sandbox)


@cache
def _environment(is_markdown: bool, folders: tuple[Path, ...], is_sandbox: bool) -> Environment:
    environment = (ImmutableSandboxedEnvironment if is_sandbox else Environment)(
        loader=_Loader(folders, is_sandbox),
        autoescape=lambda name: bool(name and name.removesuffix(".j2").endswith(_XML)),
        finalize=_as_markdown if is_markdown else None,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters |= {
        "prose": lambda text: Markup(prose(text)),
        "indented": lambda text: Markup(indented(text)),
        "card": face_of,
        "quoted": lambda text: Markup(markdown.yaml_string(text)),
    }
    return environment


class _Loader(BaseLoader):
    def __init__(self, folders: tuple[Path, ...], is_sandbox: bool) -> None:
        self._folders, self._ours, self._is_sandbox = folders, shipped("templates"), is_sandbox

    def get_source(self, environment: Environment, template: str) -> tuple[str, str, Callable[[], bool]]:
        theirs = _find(self._folders, template)
        if theirs and not self._is_sandbox:
            raise NotOurs(theirs)
        path = theirs or _find((self._ours,), template)
        if path is None:
            raise TemplateNotFound(template, f"there is no template called {template}")
        changed = path.stat().st_mtime_ns

        def is_current() -> bool:
            is_first = _find(self._folders, template) == theirs
            return is_first and path.exists() and path.stat().st_mtime_ns == changed

        return decode(path.read_bytes()), str(path), is_current


def _find(folders: tuple[Path, ...], template: str) -> Path | None:
    for folder in folders:
        path = folder / template
        # By its spelling first: on Windows, even looking at a path can call another machine.
        if path.is_relative_to(folder) and path.is_file() and path.resolve().is_relative_to(folder.resolve()):
            return path
    return None


def _as_markdown(value: object) -> object:
    return value if isinstance(value, Markup) else markdown.inline(str(value))
