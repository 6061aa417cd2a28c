import ast
import os
import re
import subprocess
import sys
import zipfile

import pytest

from solo.games import GAMES
from tests.support import ROOT

# Each may import only from its own rung and those below.
LAYERS = [
    {"cli", "__main__"},
    {"seats"},
    {"session"},
    {"campaign"},
    {"export"},
    {"journal"},
    {"store"},
    {"pictures"},
    {"games"},
    {"packs"},
    {"engine"},
    {"story"},
    {"words"},
    {"zips", "dice"},
    {"disk", "errors", "paths", "processes", "shell", "text", "yaml_reader", "__init__"},
]
SOURCES = {path.relative_to(ROOT).with_suffix("").parts: path for path in (ROOT / "solo").rglob("*.py")}


def imported_by(source, here):
    """Dotted names, however they are imported. One made at run time is given as far as it is spelt out."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            start = [*here[: -node.level], *filter(None, [node.module])]
            yield from (".".join([*start, alias.name]) for alias in node.names)
        elif isinstance(node, ast.Call) and re.search(r"(import_module|__import__)$", ast.unparse(node.func)):
            spelt = re.match(r"f?['\"]([\w.]*)", ast.unparse(node.args[0]))
            # A name that is not spelt out at all could be anything, unless it is the registry's doing.
            yield (spelt and spelt[1].rstrip(".")) or ("solo.games" if here[1] == "games" else "solo.cli")


def wrong_imports(source, here):
    rung = {name: index for index, layer in enumerate(LAYERS) for name in layer}
    own_game = here[2] if here[1] == "games" else ""
    return [
        name
        for name in imported_by(source, here)
        if (there := name.split("."))[0] == "solo" and there[1:]
        if rung[there[1]] < rung[here[1]]
        or (there[1] == "games" and set(there[2:3]) & set(GAMES) - {own_game})
    ]


def test_imports_point_down_and_only_a_game_imports_its_own_modules():
    for here, path in SOURCES.items():
        assert wrong_imports(path.read_text(encoding="utf-8"), here) == [], path


@pytest.mark.parametrize(
    "line",
    [
        "import solo.cli.main",
        "import solo.games.power.state as state",
        "from solo import cli",
        "from ... import session",
        "from ..power.state import State",
        "def late():\n    from solo.store.log import Log",
        "importlib.import_module(f'solo.seats.{name}')",
        "__import__('solo.export')",
    ],
)
def test_every_kind_of_import_is_seen(line):
    assert wrong_imports(line, ("solo", "games", "mask", "views"))


def test_nothing_outside_a_game_knows_its_id():
    named = re.compile(rf"\b({'|'.join(GAMES)})(\.|$)")
    for here, path in SOURCES.items():
        if not set(here) & set(GAMES):
            texts = [
                node.value
                for node in ast.walk(ast.parse(path.read_bytes()))
                if isinstance(node, ast.Constant)
            ]
            assert [text for text in texts if isinstance(text, str) and named.match(text)] == [], path
    for path in (ROOT / "templates").glob("[bj]*/*"):
        assert not re.search(r"\b(power|crisis)\b", path.read_text(encoding="utf-8")), path


def test_the_wheel_plays_from_any_folder(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        assert not [name for name in wheel.namelist() if name.startswith(("journals", "tests"))]
        wheel.extractall(tmp_path / "site")
    script = "import sys, solo.cli.main as m; assert m.__file__.startswith(sys.argv.pop()); m.main()"
    for arguments in (["demo", "mask", "w", "--set", "length=short"], ["export", "w", "-o", "w.html"]):
        subprocess.run(
            [sys.executable, "-c", script, *arguments, "--journals", "here", tmp_path / "site"],
            cwd=tmp_path,
            env=os.environ | {"PYTHONPATH": str(tmp_path / "site")},
            check=True,
        )
    assert "Until Next Time" in (tmp_path / "w.html").read_text(encoding="utf-8")
