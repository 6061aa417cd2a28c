"""A random table, written in each layout and format, comes back with its rows and odds."""

import csv
import io
import json
import os
from itertools import accumulate
from random import Random

import pytest
import yaml

from solo.errors import SoloError
from tests.packs.importers.sheets import ods, xlsx

WORDS = [
    "fog",
    "a bell",
    "Café",
    "No",
    "rope, wet",
    "12 crates",
    "3 gulls",
    "run; hide",
    "pilot's «cap»",
    "x-ray",
]


def table(random):
    """Its rows as roll, text, weight, lowest and highest. At least one has a range."""
    weights = [2, *(random.randint(1, 4) for _ in range(random.randint(2, 8)))]
    random.shuffle(weights)
    dash = random.choice("-–")
    return [
        (
            f"{high - weight + 1}{dash}{high}" if weight > 1 else str(high),
            " ".join(random.sample(WORDS, 2)) + f" {chr(97 + at)}",
            weight,
            high - weight + 1,
            high,
        )
        for at, (weight, high) in enumerate(zip(weights, accumulate(weights), strict=True))
    ]


def halves(rows):
    left = (len(rows) + 1) // 2
    return [
        [*row[:2], *(rows[left + at][:2] if left + at < len(rows) else ["", ""])]
        for at, row in enumerate(rows[:left])
    ]


LAYOUTS = {
    "down": lambda rows: [["Roll", "Result"], *(row[:2] for row in rows)],
    "no header": lambda rows: [row[:2] for row in rows],
    "rolls on the right": lambda rows: [["Find", "Roll"], *(row[1::-1] for row in rows)],
    "weights": lambda rows: [["Result", "Weight"], *([row[1], str(row[2])] for row in rows)],
    "min and max": lambda rows: [
        ["Min", "Max", "Text"],
        *([str(row[3]), str(row[4]), row[1]] for row in rows),
    ],
    "in two halves": lambda rows: [["Roll", "Result"] * 2, *halves(rows)],
    "across": lambda rows: [[row[0] for row in rows], [row[1] for row in rows]],
    "across, labelled": lambda rows: [
        ["Roll", *(row[0] for row in rows)],
        ["Find", *(row[1] for row in rows)],
    ],
    "results as headings": lambda rows: [
        ["Odds", *(row[1] for row in rows)],
        ["Likely", *(row[0] for row in rows)],
    ],
}


def delimited(separator):
    def write(grid):
        csv.writer(text := io.StringIO(), delimiter=separator, lineterminator="\n").writerows(grid)
        return text.getvalue()

    return write


def markdown(grid):
    head, *body = ("| " + " | ".join(cells) + " |\n" for cells in grid)
    return "Some words first.\n\n" + head + "|---" * len(grid[0]) + "|\n" + "".join(body)


GRIDS = {"csv": delimited(","), "semicolons.csv": delimited(";"), "tsv": delimited("\t"), "md": markdown}


def listed(line):
    return lambda rows: "".join(line.format(*row) + "\n" for row in rows)


def dumped(value):
    return yaml.safe_dump(value, allow_unicode=True, sort_keys=False)


def datasworn(rows):
    return {"oracles": {"t": {"rows": [{"min": row[3], "max": row[4], "text": row[1]} for row in rows]}}}


def foundry(rows):
    return {"name": "T", "results": [{"range": list(row[3:]), "text": row[1]} for row in rows]}


FORMATS = {
    **{
        f"{layout}.{ending}": lambda rows, lay=lay, write=write: write(lay(rows))
        for layout, lay in LAYOUTS.items()
        for ending, write in GRIDS.items()
    },
    "bare.txt": listed("{0} {1}"),
    "stops.txt": listed("{0}. {1}"),
    "bullets.md": listed("- {0}: {1}"),
    "toolkit.md": listed("{1} ^{2}"),
    "perchance.txt": lambda rows: "finds\n" + listed("  {1}^{2}")(rows),
    "rolls.yaml": lambda rows: dumped({row[0]: row[1] for row in rows}),
    "weights.yaml": lambda rows: dumped({"finds": {row[1]: row[2] for row in rows}}),
    "records.json": lambda rows: json.dumps([{"text": row[1], "weight": row[2]} for row in rows]),
    "pairs.json": lambda rows: json.dumps([row[:2] for row in rows]),
    "datasworn.json": lambda rows: json.dumps(datasworn(rows)),
    "datasworn.yaml": lambda rows: dumped(datasworn(rows)),
    "foundry.json": lambda rows: json.dumps(foundry(rows)),
    "foundry.yml": lambda rows: dumped(foundry(rows)),
}
# These have no odds.
EVEN = {
    "list.txt": listed("{1}"),
    "list.yaml": lambda rows: dumped([row[1] for row in rows]),
    "tracery.json": lambda rows: json.dumps({"finds": [row[1] for row in rows]}),
    "mythic.json": lambda rows: json.dumps({"name": "T", "entries": [row[1] for row in rows]}),
}


@pytest.mark.parametrize("name", FORMATS | EVEN)
def test_a_table_comes_back(imported, name):
    for seed in range(int(os.environ.get("SOLO_TABLES", 3))):
        random = Random(f"{name}{seed}")
        text = (FORMATS | EVEN)[name](rows := table(random))
        saved = text.replace("\n", random.choice(["\n", "\r\n"])).encode(
            random.choice(["utf-8", "utf-8-sig", "utf-16"])
        )
        tables, result = imported(saved, name)
        assert list(tables.values()) == [[(row[1], 1 if name in EVEN else row[2]) for row in rows]], text
        assert not [note for note in result.notes if "no row" in note or "not used" in note], text


@pytest.mark.parametrize("write_sheets", [xlsx, ods])
def test_each_sheet_of_a_spreadsheet_is_a_table(imported, write_sheets):
    random = Random(1)
    wanted = {f"Sheet {name[0]}{at}": (name, table(random)) for at, name in enumerate(LAYOUTS)}
    sheets = {
        sheet: [list(cells) for cells in LAYOUTS[layout](rows)] for sheet, (layout, rows) in wanted.items()
    }
    tables, _ = imported(write_sheets(sheets), f"t.{write_sheets.__name__}")
    assert tables == {
        sheet.lower().replace(" ", "_"): [row[1:3] for row in rows] for sheet, (_, rows) in wanted.items()
    }


@pytest.mark.parametrize(
    ("name", "made", "limit"),
    [
        ("t.xlsx", lambda: xlsx({"A": [["a"]]}, " " * 51_000_000), "limit of 50 MB"),
        (
            "t.xlsx",
            lambda: xlsx({"A": [["a"]]}, '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'),
            "cells",
        ),
        (
            "t.ods",
            lambda: ods(
                {"A": []},
                '<table:table-row table:number-rows-repeated="999999"><table:table-cell '
                'office:value-type="float" office:value="1" '
                'table:number-columns-repeated="9999"/></table:table-row>',
            ),
            "cells",
        ),
    ],
    ids=["unpacked", "one far cell", "repeats"],
)
def test_a_small_spreadsheet_that_stands_for_a_huge_one_is_refused(imported, name, made, limit):
    with pytest.raises(SoloError, match=limit):
        imported(made(), name)


def test_a_result_merged_over_several_rolls_is_that_of_each(imported):
    rows = [["d4", "Result"], ["1", "Nothing"], ["2"], ["3"], ["4", "Wolf"]]
    made = xlsx({"Sheet1": rows}, after='<mergeCells><mergeCell ref="B2:B4"/></mergeCells>')
    assert imported(made, "t.xlsx")[0] == {"t": [*[("Nothing", 1)] * 3, ("Wolf", 1)]}
