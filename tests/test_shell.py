import pytest
from typer.testing import CliRunner

from solo import shell
from solo.cli.main import make_app


@pytest.fixture
def windows(monkeypatch, tmp_path):
    monkeypatch.setattr(shell, "IS_WINDOWS", True)
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("text", "typed"),
    [
        (r"C:\packs\café.yaml", r"C:\packs\café.yaml"),
        ("Ada's & mine", '"Ada\'s & mine"'),
        ("a,b", '"a,b"'),
        ("my packs\\", '"my packs\\\\"'),
        ("Ada's $5", "'Ada''s $5'"),
    ],
)
def test_arguments_are_quoted_for_windows(windows, text, typed):
    assert shell.as_argument(text) == typed


def test_only_a_path_has_its_home_spelt_out(windows, monkeypatch):
    monkeypatch.setenv("HOME", "/home/ada")
    assert [*map(shell.with_home, ["~/books/", "~", "~root"])] == ["/home/ada/books/", "~", "~root"]


def test_on_windows_pack_commands_expand_wildcards(windows, tmp_path):
    for name in ("birds [old]", "boats [old]"):
        (tmp_path / f"{name}.txt").write_text("One\nTwo\n")
    said = CliRunner().invoke(make_app(), ["pack", "import", "* [old].txt", "-o", "my own.yaml"]).output
    assert said.count("(2 rows)") == 2 and '--pack "my own.yaml"' in said
    assert "2 tables" in CliRunner().invoke(make_app(), ["pack", "check", "*.yaml"]).output
    assert shell.files_meant("*.csv") == ["*.csv"]
