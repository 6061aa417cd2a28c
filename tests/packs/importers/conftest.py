import json

import pytest

from solo.games import GAMES
from solo.packs.importers.convert import convert
from solo.packs.importers.formats import read_source
from solo.packs.importers.source import Reading
from solo.packs.pack import errors_in, stacked
from solo.packs.read import read_pack


@pytest.fixture
def imported(write):
    """The tables as a pack then loads them, as (text, weight), and the import itself."""

    def imported(content, name="t.txt", in_place_of=(), **options):
        content = json.dumps(content) if isinstance(content, dict | list) else content
        result = convert(GAMES, [read_source(write(content, name), Reading(**options))], in_place_of)
        pack = read_pack(GAMES, write(result.as_yaml().encode()))
        assert errors_in(pack.problems) == []
        tables = stacked([pack], None)
        return {name: [(row.text, row.weight) for row in rows] for name, rows in tables.items()}, result

    return imported
