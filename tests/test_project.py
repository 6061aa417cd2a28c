import ast
import os
import subprocess
import sys
import zipfile

from tests.support import ROOT

# Each may import only from its own rung and those below.
LAYERS = [
    {"cli", "__main__"},
    {"play", "desk", "doctor", "renaming", "config"},
    {"campaign", "autoplay"},
    {"seats"},
    {"export"},
    {"journal"},
    {"store"},
    {"packs"},
    {"games"},
    {"engine"},
    {"errors", "text", "paths", "__init__"},
]


def test_imports_point_down_and_games_never_import_each_other():
    rung = {name: index for index, layer in enumerate(LAYERS) for name in layer}
    for path in (ROOT / "solo").rglob("*.py"):
        here = path.relative_to(ROOT / "solo").with_suffix("").parts
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ImportFrom) and node.module.partition(".")[0] == "solo":
                for alias in node.names:
                    there = f"{node.module}.{alias.name}".split(".")[1:]
                    assert rung[there[0]] >= rung[here[0]], f"{path} imports {node.module}"
                    assert not here[0] == there[0] == "games" or here[1] == there[1], path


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
