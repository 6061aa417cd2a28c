from textwrap import dedent

import pytest


@pytest.fixture
def pack(tmp_path):
    """Writes one, and gives its path."""

    def write(text, name="game.yaml"):
        (path := tmp_path / name).parent.mkdir(exist_ok=True)
        path.write_text(dedent(text).lstrip("\n"), encoding="utf-8")
        return str(path)

    return write
