import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solo.errors import SoloError

WEATHER = [("Fog, thick", 2), ("Café steam", 1), ("Hail", 3)]
CSV = 'Roll,Result\n1-2,"Fog, thick"\n3,Café steam\n4-6,Hail\n'
SAME_TABLE = [
    ("t.csv", CSV),
    ("t.csv", CSV.encode("utf-16")),
    ("t.csv", CSV.encode("cp1252")),
    ("t.csv", CSV.replace("\n", "\r\n").encode("utf-8-sig")),
    ("t.csv", CSV.replace('"', "")),
    ("t.csv", CSV.replace("Roll,Result\n", "")),
    ("t.csv", CSV.replace("Roll,Result", "Wurf,Ergebnis")),
    ("t.csv", CSV.replace("\n", "\n,\n\n")),
    ("t.csv", "Bad weather\n\n" + CSV),
    ("t.csv", "Bad weather,\nBy the sea,\n,\n" + CSV),
    ("t.txt", CSV),
    ("t.csv", "sep=;\nd6;Result\n1-2;Fog, thick\n3;Café steam\n4-6;Hail"),
    ("t.csv", "Weather, mostly bad\n01–02;Fog, thick\n03;Café steam\n04–06;Hail"),
    ("t.csv", "1,2|Fog, thick\n3|Café steam\n4, 5, 6|Hail"),
    ("t.tsv", "\tResult\td6\n\tFog, thick\t1 - 2\n\tCafé steam\t3.0\n\tHail\t4 to 6"),
    ("t.csv", ';Roll;Text\n0;\'1-2;Fog, thick\n1;3;Café steam\n2;="4-6";Hail'),
    ("t.csv", "Roll;Text\n02-Jan;Fog, thick\n3;Café steam\n4/6/2026;Hail"),
    ("t.csv", "Min;Max;Text\n1;2;Fog, thick\n3;3;Café steam\n4;6;Hail"),
    ("t.csv", "Text;Weight\nFog, thick;2,0\nCafé steam;1\nHail;3E+00\nTotal;6"),
    ("t.csv", "d6;Result;d6;Result\n1-2;Fog, thick;4-6;Hail\n3;Café steam;;"),
    ("t.csv", "Roll;Text\n1-2;Fog, thick\nRoll;Text\n3;Café steam\n4-6;Hail"),
    ("t.csv", '"1-2 Fog, thick"\n3 Café steam\n4-6 Hail'),
    ("t.txt", "1-2 Fog, thick\n3 Café steam\n4-6 Hail"),
    ("t.txt", "d6 Weather\n### By the sea\n1-2. Fog, thick\n\n3. Café steam\n4-6. Hail"),
    ("t.txt", "Weather\n\nRoll Result\n01–02: Fog,\n  thick\n03: Café steam\n04–06: Hail"),
    ("t.txt", "Weather\n1-2\tFog, thick\n3\tCafé steam\n4-6\tHail"),
    ("t.txt", "(1-2) Fog, thick\n(3) Café steam\n(4-6) Hail"),
    ("t.txt", "d6\n2 or less - Fog, thick\n3 - Café steam\n4+ - Hail"),
    ("t.md", "# Weather\n\n- 1-2 *Fog*, thick\n- 3 Café steam\n- 4-6 Hail"),
    (
        "t.md",
        "Prose.\n\n| `dice: 1d6` | Sky |\n|-|:-:|\n| 1-2 | **Fog**, thick |\n\n"
        "| 3 | Café<br>steam |\n| 4-6 | Hail",
    ),
    ("t.md", "> d6 | Sky\n> --|--\n> **1,2** | Fog, thick\n> 3 | Caf&eacute; steam\n> 4-6 | [Hail](x.md)"),
    ("t.txt", "| 1-2 | Fog, thick |\n|--|--|\n| 3 | Café steam |\n| 4-6 | Hail |"),
]


@pytest.mark.parametrize(("name", "content"), SAME_TABLE, ids=range(len(SAME_TABLE)))
def test_one_table_saved_many_ways(imported, name, content):
    assert list(imported(content, name)[0].values()) == [WEATHER]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("t.txt", "3 gulls, all wet\nNo\n12 crates; one open\n"),
        ("t.txt", "Finds:\n\n- 3 gulls, all wet\n- No\n- 12 crates; one open"),
        ("t.txt", "1. 3 gulls, all wet\n1. No\n1. 12 crates; one open"),
        ("t.csv", "3 gulls, all wet\nNo\n12 crates; one open"),
        ("t.csv", 'Finds\n\nResult\n"3 gulls, all wet"\nNo\n12 crates; one open'),
        ("t.json", ["3 gulls, all wet", "No", "12 crates; one open"]),
    ],
)
def test_a_list_without_rolls(imported, name, content):
    assert list(imported(content, name)[0].values()) == [
        [("3 gulls, all wet", 1), ("No", 1), ("12 crates; one open", 1)]
    ]


@pytest.mark.parametrize(
    ("dice", "rolls", "weights", "note"),
    [
        ("1d%", ["01–95", "96-00"], [95, 5], ""),
        ("d100", ["01-99", "00"], [99, 1], ""),
        ("d100", ["00-04", "05-99"], [5, 95], ""),
        ("d10", ["1-8", "9-0"], [8, 2], ""),
        ("2d6", ["2", "3-6", "7", "8+"], [1, 14, 6, 15], ""),
        ("d4+d6+1", ["3", "4-11"], [1, 23], ""),
        ("D66", ["11-23", "24-65", "66"], [9, 26, 1], ""),
        ("Roll", ["11-23", "24-66"], [9, 27], ""),
        ("dice: 1d6;1d6", ["1;1-2", "1;3-6", "2-6;1-6"], [2, 4, 30], ""),
        ("Roll", ["2-6", "7", "8-12"], [15, 6, 15], "taken as 2d6"),
        ("d8", ["1-2", "5-7"], [2, 3], "gap: no row has 3-4, 8 on d8"),
        ("d6", ["1-4", "4-6"], [4, 3], "overlap: line 3 and line 4 both have 4"),
        ("d4", ["1-4", "5-6"], [4, 2], "line 4: d4 cannot roll all of 5-6"),
        ("d4", ["1-2", "x", "3-4"], [2, 2], "line 4: not used, as 'x' is not a roll"),
        ("d1000000", ["1-999999", "1000000"], [999_999, 1], ""),
    ],
)
def test_weights_are_the_odds(imported, dice, rolls, weights, note):
    tables, result = imported(
        f"|{dice}|Result|\n|-|-|\n" + "".join(f"|{roll}|Row|\n" for roll in rolls), "t.md"
    )
    assert [weight for _, weight in tables["t"]] == weights
    assert [note in said for said in result.notes] == [True] * bool(note)


def test_markdown_tables_are_named_linked_and_credited(imported):
    tables, result = imported(
        """
        ---
        title: Dock tables
        author: Ada
        ---
        ## Cargo
        | d4 | 1 | 2 |
        |----|---|---|
        | 1  | a | b |
        | 2  | c | d |

        ## Crew
        | dice: 1d2 | Mate |
        |--|--|
        | 1 | with a {red|green} lamp and `dice: [[Dock#^old-hats]]` |
        | 2 | selling [goods](#Cargo) \\| `dice: [[Gone#^fish]]` |

        | dice: 1d1 | Hat |
        |--|--|
        | 1 | a cap |
        ^old-hats

        ```
        | d1 | An example |
        |--|--|
        | 1 | not a table |
        ```
        Licence: CC0
        """,
        "t.md",
    )
    assert tables == {
        "cargo": [(text, 1) for text in "abcd"],
        "mate": [("with a {{red|green}} lamp and {old-hats}", 1), ("selling {cargo} | fish", 1)],
        "old-hats": [("a cap", 1)],
    }
    assert [result.about[key] for key in ("name", "credit", "license")] == ["Dock tables", "Ada", "CC0"]
    assert result.notes == ["mate: links to tables that are not in this import stay as text: 'fish'."]


def test_columns_are_joined_or_split(imported):
    content = "d2,Hat,Price\n1,Cap,10\n2,Fez,11"
    assert imported(content, "t.csv")[0] == {"t": [("Cap: 10", 1), ("Fez: 11", 1)]}
    assert imported(content, "t.csv", splits_columns=True)[0] == {
        "hat": [("Cap", 1), ("Fez", 1)],
        "price": [("10", 1), ("11", 1)],
    }


def test_a_doubtful_first_line_is_kept_and_noted(imported):
    tables, result = imported("Hats\n\nCap\nFez")
    assert len(tables["t"]) == 3
    assert "--header" in result.notes[0]
    assert imported("Hats\n\nCap\nFez", has_header=True)[0] == {"hats": [("Cap", 1), ("Fez", 1)]}


@pytest.mark.parametrize(("name", "between"), [("t.txt", " "), ("t.csv", ",")])
def test_several_tables_in_one_file(imported, name, between):
    content = "Hats\nd2~Result\n1~Cap\n2~Fez\n\nBoots\nd4~Result\n1~Clog\n2-4~Wader".replace("~", between)
    assert imported(content, name)[0] == {
        "hats": [("Cap", 1), ("Fez", 1)],
        "boots": [("Clog", 1), ("Wader", 3)],
    }


@pytest.mark.parametrize("version", ["0.0.10", "0.1.0"])
def test_datasworn(imported, version):
    is_old = version == "0.0.10"
    hats = "dock/oracles/hats" if is_old else "oracle_rollable:dock/hats"

    def row(low, high, **more):
        span = {"min": low, "max": high}
        return (span if is_old else {"roll": span if low else None}) | more

    again = [{"oracle": None, "auto": True, "number_of_rolls": 2}]
    hat_rows = [
        row(1, 3, text="Cap", text2="*wool*"),
        row(4, 4, text="Two", oracle_rolls=again),
        row(None, None, text="Crown"),
    ]
    look_rows = [
        row(1, 1, text=f"A [hat]({'id:' * is_old}{hats}) and [Pay](move:dock/pay)"),
        row(2, 2, text="Old hat", template={"text": f"Old {{{{text{':' if is_old else '>'}{hats}}}}}"}),
    ]
    tables, result = imported(
        {
            "title": "Dock",
            "authors": [{"name": "Ada"}],
            "license": "CC0",
            "oracles": {"gear": {"contents": {"hats": {"_id": hats, "dice": "1d4", "rows": hat_rows}}}},
            "moves": {"look": {"oracles": {"look": {"dice": "1d2", "rows": look_rows}}}},
            "sites": {"pier": {"denizens": [row(1, 9, npc="dock/sea_rat"), row(10, 10, frequency="rare")]}},
        },
        "t.json",
    )
    assert tables == {
        "gear.hats": [("Cap: wool", 3), ("Two: {gear.hats} + {gear.hats}", 1), ("Crown", 0)],
        "moves.look": [("A {gear.hats} and Pay", 1), ("Old {gear.hats}", 1)],
        "sites.pier.denizens": [("Sea rat", 9), ("Your choice (rare)", 1)],
    }
    assert [result.about[key] for key in ("name", "credit", "license")] == ["Dock", "Ada", "CC0"]


def test_foundry(imported):
    hats = {
        "_id": "Xy1",
        "name": "Hats",
        "results": [{"name": "Cap", "description": "<p>Wool &amp; tar</p>", "weight": 2}],
    }
    rows = [
        {"range": [2, 6], "weight": 1, "text": "[[/r d8]] of RAW@Compendium[dock.items.a1]{rope}"},
        {"range": [7, 7], "text": "A @UUID[RollTable.Xy1]{hat}"},
        {"range": [8, 11], "text": "Headwear", "documentCollection": "RollTable", "documentId": "Xy1"},
    ]
    finds = {"name": "Finds", "formula": "2d6", "description": "Junk.Credit: Bo", "results": rows}
    tables, result = imported(f"{json.dumps(finds)}\n{json.dumps(hats)}".replace("RAW", "\x02\t"), "t.db")
    assert tables == {
        "finds": [("{d8} of rope", 15), ("A {hats}", 6), ("{hats}", 14)],
        "hats": [("Cap: Wool & tar", 2)],
    }
    assert result.about["credit"] == "Bo"
    assert "no row has 12" in result.notes[0]


def test_links_that_never_end_stay_as_text(imported):
    tables, result = imported({"name": "Loop", "results": [{"text": "@RollTable[Loop]{again}"}]}, "t.json")
    assert tables == {"loop": [("again", 1)]}
    assert "without end" in result.notes[0]


def test_a_built_in_table_changes_only_when_asked(imported):
    assert list(imported("the pier", "places.txt")[0]) == ["my_places"]
    assert imported("the pier", "places.txt", ["places"])[0]["places"] == [("{my_places}", 1)]
    with pytest.raises(SoloError, match="Did you mean 'places'"):
        imported("the pier", "t.txt", ["plces"])
    with pytest.raises(SoloError, match="--as places=TABLE"):
        imported("# A\nb\n# C\nd", "t.txt", ["places"])


@pytest.mark.parametrize(
    ("name", "content", "said"),
    [
        ("t.txt", "", "no table"),
        ("t.json", '{"a": 1}', "no table"),
        ("t.json", '{\n"results": [}', "Line 2"),
        ("t.json", "[" * 100_000, "nested"),
        ("t.json", "9" * 5_000, "digits"),
        ("t.txt", "a\n" * 30_001, "30,000 rows"),
        ("t.csv", "d6,Result" + ",x" * 300 + "\n1,a", "200 columns"),
        ("t.csv", 'd6,Result\n1,"Fog\n2,Hail\n3,Rain', "opens on line 2"),
        ("t.xlsx", "PK\x03\x04", "CSV"),
        ("t.html", "<!DOCTYPE html><p>Fog", "web page"),
        (
            "t.txt",
            "It was late when the boat came in, and nobody was there. We tied up\nand " * 6,
            "running prose",
        ),
        ("t.yaml", "a: [b", "Line 1"),
        ("t.yaml", "tables: {}", "solo pack add"),
    ],
    ids=range(13),
)
def test_what_cannot_be_imported_is_refused(imported, name, content, said):
    with pytest.raises(SoloError, match=said):
        imported(content.encode(), name)


PIECES = [
    *'\n\n\n||,,;\t"{}#^`- ',
    "|-|-|\n",
    "d6",
    "d66",
    "2d6",
    "1",
    "2",
    "00",
    "1-2",
    "3;4",
    "5+",
    "Fog",
    "Result",
    "weight",
    "max",
    "[a](b)",
    "---\n",
]
KEYS = [
    "results",
    "range",
    "text",
    "name",
    "rows",
    "min",
    "max",
    "roll",
    "formula",
    "weight",
    "oracle_rolls",
    "auto",
]
VALUES = st.recursive(
    st.none() | st.integers() | st.floats() | st.sampled_from(PIECES),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(KEYS), inner, max_size=4),
    max_leaves=8,
)


@settings(max_examples=150)
@given(
    st.tuples(
        st.sampled_from(["t.txt", "t.csv", "t.md", "t.yaml"]),
        st.binary() | st.lists(st.sampled_from(PIECES), min_size=8).map("".join),
    )
    | st.tuples(
        st.just("t.json"), VALUES.map(lambda value: {"results": [value]}) | VALUES.map(lambda value: [value])
    )
)
def test_any_bytes_give_a_pack_that_loads_or_a_clear_error(imported, file):
    try:
        tables, _ = imported(file[1], file[0])
    except SoloError as error:
        assert str(error).endswith(".")
    else:
        assert tables and all(tables.values())
