import json
from typing import Literal

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import Struct, convert

from solo.games import GAMES
from solo.packs.pack import stacked
from solo.packs.read import read_pack
from solo.words.library import Row

CLEAN = """\
name: Café
tables:
  weather:
    - Fog – thick
    - text: Sleet
      weight: 3
      tags: [cold]
"""


def library_of(path):
    pack = read_pack(GAMES, path)
    assert pack.problems == []
    return stacked([pack], None)


def problems_of(path):
    return [(problem.line, problem.text) for problem in sorted(read_pack(GAMES, path).problems)]


def test_scalars_stay_as_written(write):
    written = ["No", "on", "1:30", "010", "null", "~", "1e3", "2026-01-02"]
    path = write("tables:\n  no:\n" + "".join(f"    - {text}\n" for text in written))
    assert [row.text for row in library_of(path)["no"]] == written


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-be"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("é", "e\u0301").encode(),
        CLEAN.replace("  ", "\xa0\xa0").replace(": ", ":\xa0").encode(),
        f"```yaml\n{CLEAN}```\n".encode(),
        f"---\n{CLEAN}---\n".encode(),
        CLEAN.replace("tables", "TABLES").replace("wea", "Wea").replace("text", "Text").encode(),
    ],
    ids=range(10),
)
def test_a_file_saved_another_way_reads_the_same(write, data):
    assert read_pack(GAMES, write(data)).name == "Café"
    assert library_of(write(data)) == {"weather": [Row("Fog – thick"), Row("Sleet", 3, ("cold",))]}


@pytest.mark.parametrize(
    ("row", "cure"),
    [
        ("- He said: run", 'quotes: "He said: run"'),
        ("- text: He said: run", 'quotes: "He said: run"'),
        ("- One: two: three", 'quotes: "One: two: three"'),
        ("- note: one: two", "needs quotes"),
        ("- {street} at night", 'quotes: "{street} at night"'),
        ("- {street}", 'quotes: "{street}"'),
        ("- {street}: closed", "quotes"),
        ("- Issue #1 begins", 'quotes: "Issue #1 begins"'),
        ("- #1 fan", "cut off"),
        ("- Room # 4", "cut off"),
        ('- "Run," she said', "'\"Run,\" she said'"),
        ("- 'Tis the season", "quote"),
        ('- "C:\\dir"', "backslash"),
        ("- *sigh* he says", "starts with '*'"),
        ("- [Secret] door", "starts with '['"),
        ("- [Secret]", "quotes"),
        ("- &co are closed", "would drop '&co'"),
        ("- !bang goes the door", "as a tag"),
        ("- !!python/name:os.getcwd x", "as a tag"),
        ("-", "empty"),
        ("  - Slipped", "would join"),
        ("- txet: Fog", "Did you mean 'text'?"),
        ("- {text: Fog, wieght: 2}", "Did you mean 'weight'?"),
        ("- {text: Fog, weight: lots}", "A weight is a number"),
        ("- {text: Fog, weight: -1}", "A weight is a number"),
        ("- {text: Fog, weight: 1e999}", "A weight is a number"),
        ("- {text: Fog, TEXT: Rain}", "duplicate"),
        ("- {weight: 2}", "no 'text'"),
    ],
)
def test_a_mistyped_row_is_named_with_its_line_and_cure(write, row, cure):
    ((line, text),) = problems_of(write(f"tables:\n  weather:\n    - Fog\n    {row}\n    - Hail\n"))
    assert line == 4
    assert cure in text


@pytest.mark.parametrize(
    ("text", "line", "cure"),
    [
        ("name: A\ntabels:\n  a: [b]", 2, "Did you mean 'tables'?"),
        ("weather:\n  - Fog", 1, "under 'tables:'"),
        ("tables:\n  a: [b]\n  A: [c]", 3, "already on line 2"),
        ("tables:\n  a:\n\t- b", 3, "tab"),
        ("tables:\n  a:\n    -b\n    -c", 3, "a dash and a space"),
        ("tables:\n  a:\n    b\n    c", 3, "a dash and a space"),
        ("tables:\n  a:\n  b: [c]", 2, "no rows"),
        ("tables:\n  - a: [b]", 1, "no '-'"),
        ("tables:\n  a: {replase: true, rows: [b]}", 2, "Did you mean 'replace'?"),
        ("tables:\n  a: {replace: maybe, rows: [b]}", 2, "true or false"),
        ("tables:\n  a/b: [c]", 2, "cannot name a table"),
        ("game: masq", 1, "Did you mean 'mask'?"),
        ("words:\n  a: Why: not", 2, 'quotes: "Why: not"'),
        ("name: A\n---\nname: B", 3, "second document"),
        ("- a\n- b", 1, "solo pack import"),
        ("", 0, "changes nothing"),
    ],
)
def test_a_mistyped_file_is_named_with_its_line_and_cure(write, text, line, cure):
    ((found, said),) = problems_of(write(text))
    assert found == line
    assert cure in said


def test_every_problem_is_reported_at_once(write):
    path = write(
        "nmae: A\ntables:\n  a:\n    - {b} c\n    - text: d: e\n    - Issue #1\n\t- f\n    - 'Tis\n  a: [g]\n"
    )
    assert [line for line, _ in problems_of(path)] == [1, 4, 5, 6, 7, 8, 9]


def test_comments_aliases_and_long_rows_work(write):
    path = write("""
        tables:  # all of them
          a: &wet
            - Fog  # a comment
            - text: >
                Rain: on
                #1 Street
              weight: 0.5 # light
              tags: Cold, body horror
              when: not Villain
          b: *wet
        """)
    rows = [Row("Fog"), Row("Rain: on #1 Street", 0.5, ("cold", "body-horror"), ("not villain",))]
    assert library_of(path) == {"a": rows, "b": rows}


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        (
            "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12)),
            "values",
        ),
        (f"a: &a {'x' * 100_000}\nb: [{'*a, ' * 100}]", "characters"),
        ("tables: " + "[" * 100_000, "nested"),
        ("- " * 100_000, "nested"),
        ("a: &a [*a]", "*a"),
        ("#" * 4_000_001, "4 MB"),
        ("PK\x03\x04", "not a text file"),
    ],
    ids=range(7),
)
def test_input_past_a_limit_is_refused(write, text, limit):
    assert any(limit in said for _, said in problems_of(write(text.encode())))


def test_a_folder_keeps_every_credit_and_its_front_files_game(write):
    write("name: Whole\ncredit: Ada\ngame: mask", "big/pack.yaml")
    write("name: Part\ncredit: Bo\ntables: {a: [b]}", "big/more/a.YML")
    write("game: power\ntables: {a: [c]}", "big/power.yaml")
    pack = read_pack(GAMES, write(b"\0\5", "big/._pack.yaml").parent)
    assert (pack.name, pack.credit, pack.problems) == ("Whole", "Ada; Bo", [])
    assert [stacked([pack], game).get("a") for game in ("mask", "power", "crisis")] == [
        [Row("b")],
        [Row("c")],
        None,
    ]


def test_one_wording_in_two_files_is_a_duplicate(write):
    write("words: {hello: Hi}", "big/a.yaml")
    assert "also at a.yaml:1" in problems_of(write("words: {hello: Ho}", "big/b.yaml").parent)[0][1]


class Plan(Struct):
    aim: str
    steps: tuple[str, ...] = ()


class Rogue(Struct):
    text: str
    rating: int
    suit: Literal["C", "D"] = "C"
    taunts: list[str] = []
    plan: Plan | None = None
    fears: Literal["dark", "light"] | tuple[Literal["dark", "light"], ...] = ()


@pytest.fixture
def rogues(write, monkeypatch):
    monkeypatch.setitem(GAMES["mask"].records, "mask.rogues", Rogue)
    return lambda *lines: write("tables:\n  mask.rogues:\n    - text: Moth\n      " + "\n      ".join(lines))


def test_records_are_left_as_the_game_wants_them(rogues):
    (row,) = library_of(rogues("Rating: 010", "suit: d", "taunts: Ha", "plan: {Aim: Dark, steps: Wait}"))[
        "mask.rogues"
    ]
    rogue = convert({"text": row.text, **row.fields}, Rogue, strict=False)
    assert rogue == Rogue("Moth", 10, "D", ["Ha"], Plan("Dark", ("Wait",)))


@pytest.mark.parametrize(
    ("lines", "line", "cure"),
    [
        (["ratng: 1"], 4, "Did you mean 'rating'?"),
        (["suit: C"], 3, "Add rating"),
        (["rating: 1", "fears: [Dark, lihgt]"], 5, "one of: dark, light. Did you mean 'light'?"),
        (["rating: 1", "fears: drak"], 5, "Did you mean 'dark'?"),
        (["rating: high"], 4, "a whole number"),
        (["rating: 1", "suit: cups"], 5, "one of: C, D"),
        (["rating: 1", "plan:", "  aim: Dark", "  stpes: [Wait]"], 7, "Did you mean 'steps'?"),
        (["rating: 1", "taunts:", "  - Ha", "  - Listen: no"], 7, "needs quotes"),
    ],
)
def test_a_record_that_does_not_fit_is_named_at_its_line(rogues, lines, line, cure):
    ((found, said),) = problems_of(rogues(*lines))
    assert found == line
    assert cure in said


PIECES = [
    *"\n\t{}[]\"'#&*!|>?,\\",
    "\n  ",
    "\n    - ",
    ": ",
    "tables:",
    "words:",
    "text",
    "weight",
    "rows",
    "a",
    "---",
]


@settings(max_examples=200)
@given(
    st.binary()
    | st.lists(st.sampled_from(PIECES)).map(lambda pieces: f"tables:\n  a:{''.join(pieces)}".encode())
)
def test_any_bytes_give_a_pack_or_clear_problems(write, data):
    path = write(data)
    pack = read_pack(GAMES, path)
    assert pack.listings or pack.problems
    assert all(str(problem).startswith(str(path)) and problem.text for problem in pack.problems)


@given(
    st.lists(
        st.text(st.characters(categories=["Lu", "Ll", "Nd", "P", "Sm"], max_codepoint=0x17F)), min_size=1
    )
)
def test_quoted_text_always_comes_back_whole(write, texts):
    path = write(json.dumps({"tables": {"a": texts}}, ensure_ascii=False))
    assert [row.text for row in library_of(path)["a"]] == texts


@pytest.mark.parametrize("loader", ["CBaseLoader", "BaseLoader"])
@pytest.mark.parametrize("code", [r"\0", r"\e", r"\ud83d", r"\U00110000", r"\U99999999"])
def test_a_code_that_is_no_text_is_named_with_its_line(write, monkeypatch, loader, code):
    monkeypatch.setattr("solo.yaml_reader._LOADER", getattr(yaml, loader))
    [(line, text)] = problems_of(write(f'tables:\n  weather:\n    - Fog\n    - "a{code}z"\n'))
    assert line == 4 and "backslash" in text
