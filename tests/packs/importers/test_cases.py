"""Files that are easy to misread, and what each should give."""

import json
from pathlib import Path

import pytest

from solo.cli import asking, importing
from solo.packs.importers.ledger import Ledger

CASES = Path(__file__).with_name("cases")


def even(*texts):
    return [(text, 1) for text in texts]


SIX = even("fog", "rain", "sun", "hail", "wind", "calm")
MOVE = [("miss", 15), ("weak hit", 15), ("strong hit", 6)]
RIGHT = {
    "across.md": {"sea_trouble": [("calm", 3), ("swell", 2), ("storm", 1)]},
    "card-deck.md": {
        "my_hearts": even(
            "A light on the water: You row towards it. Who is holding it?",
            "The pump fails: What do you bail with?",
        ),
        "my_spades": even("A knock below: Do you answer?"),
    },
    "counts-in-list.txt": {
        "t": even(
            "a lost dog", "a broken oar", "3 drunken sailors", "a wet rope", "2 customs officers", "a gull"
        )
    },
    "counts-only.txt": {
        "t": even("3 drunken sailors", "a lost dog", "12 crates of oranges", "2 customs officers")
    },
    "crew.md": {"ab": even("cook", "mate"), "who": even("{ab}", "{ab}")},
    "cyrillic-dice.md": {"погода": [("шторм", 10), ("туман", 80), ("солнце", 10)]},
    "datasworn.yaml": {"tide": [("Ebb", 60), ("Flood", 40)]},
    "deck-action.csv": {"t": even("A light on the water.", "The pump fails.")},
    "list.yaml": {"t": even("Ebb", "Flood", "Slack")},
    "mythic.json": {"tides": even("Ebb", "Flood"), "tides_2": even("Slow", "Sudden")},
    "no-column.md": {
        "likely": [("No", 2), ("Yes", 4)],
        "even": [("No", 3), ("Yes", 3)],
        "unlikely": [("No", 4), ("Yes", 2)],
    },
    "one-line.txt": {"weather": SIX},
    "perchance.txt": {
        "output": even("A {job} who is {mood}"),
        "job": [("pilot", 3), ("netmaker", 1)],
        "mood": even("tired", "cheerful"),
    },
    "range-columns.md": {
        "summer": [("sun", 4), ("rain", 1), ("snow", 1)],
        "winter": [("sun", 1), ("rain", 2), ("snow", 3)],
    },
    "rank-column.csv": {"t": [("rat: Easy", 3), ("shark: Deadly", 3)]},
    "roller-columns.md": {
        "quay": even("fog: bell", "gull: horn"),
        "scene": even("You hear a {quay.sound}", "{1d6} gulls"),
        "crowd": even("{scene}, {scene}", "nobody"),
        "quay.sound": even("bell", "horn"),
    },
    "roller-links.md": {
        "catch": [("{net}", 3), ("{line}", 2), ("{line}", 1)],
        "net": even("crab", "a boot"),
        "line": even("mackerel", "#people owes you a hook"),
    },
    "six-minus.md": {"t": MOVE},
    "six-minus.txt": {"t": MOVE},
    "sparse-columns.md": {"purse": [("Copper: {4d6}", 50), ("Silver: {2d6}", 40), ("Gold: {1d6}", 10)]},
    "suit-list.txt": {
        "my_hearts": even(
            *("a letter comes", "a song starts", "a meal is shared", "a door opens", "a dog barks", "rain"),
            *("a bell", "a coin", "a key", "a map", "a friend calls", "a gift", "home"),
        )
    },
    "toolkit.md": {
        "sighting": even("{boat} at dawn"),
        "boat": [("trawler", 10), ("yacht", 1)],
        "wind": even("calm", "breeze", "gale"),
    },
    "tracery.json": {"origin": even("a {mood} pilot"), "mood": even("tired", "cheerful")},
    "two-columns.txt": {"t": SIX},
    "wrapped.txt": {"find": even("A rope, about 30 feet long.", "A bell.", "A map.")},
}
NOTED = {
    "toolkit.md": "'2d' asks for a bell curve",
    "roller-links.md": "'#people'",
    "counts-only.txt": "--rolls",
}


@pytest.mark.parametrize("path", sorted(CASES.iterdir()), ids=lambda path: path.name)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_each_case_as_typed_and_as_windows_saves_it(imported, path, encoding):
    text = path.read_text(encoding="utf-8")
    saved = (text if encoding == "utf-8" else text.replace("\n", "\r\n")).encode(encoding)
    tables, result = imported(saved, f"t{path.suffix}")
    notes = "\n".join(result.notes)
    assert tables == RIGHT[path.name]
    assert NOTED.get(path.name, "") in notes and "is in no row" not in notes


def test_a_card_and_its_action_are_kept_apart_as_tags(imported):
    result = imported((CASES / "deck-action.csv").read_bytes(), "t.csv")[1]
    assert [row.tags for row in result.tables["t"]] == [
        ("a", "hearts", "gain-token"),
        ("2", "hearts", "pull-block"),
    ]


@pytest.mark.parametrize(
    ("name", "content", "option", "taken", "other"),
    [
        ("t.txt", "1 dog\n2 cats", {"has_rolls": False}, even("dog", "cats"), even("1 dog", "2 cats")),
        ("t.csv", "t\na\nb\nc", {"has_header": True}, even("t", "a", "b", "c"), even("a", "b", "c")),
        ("t.txt", "3 fog\n40 hail", {"has_rolls": True}, even("3 fog", "40 hail"), even("fog", "hail")),
        (
            "t.csv",
            "Level,Result\n1,rat\n2,cat",
            {"has_rolls": False},
            even("rat", "cat"),
            even("1: rat", "2: cat"),
        ),
        (
            "t.txt",
            "2d6 rats\na d8 axe\n1d4 fire damage",
            {"rolls_dice": False},
            even("{2d6} rats", "a d8 axe", "1d4 fire damage"),
            even("2d6 rats", "a d8 axe", "1d4 fire damage"),
        ),
    ],
)
def test_a_doubt_names_the_option_that_picks_the_other_reading(imported, name, content, option, taken, other):
    tables, result = imported(content, name)
    (doubt,) = result.doubts
    assert tables["t"] == taken and any(doubt.option in note for note in result.notes)
    tables, result = imported(content, name, **option)
    assert tables["t"] == other and doubt not in result.doubts


@pytest.mark.parametrize(("answer", "shown"), [("yes", "50%  dog"), ("no", "50%  1 dog")])
def test_on_a_terminal_a_doubt_is_asked_once(write, tmp_path, monkeypatch, capsys, answer, shown):
    asked = []
    monkeypatch.setattr(importing, "is_interactive", lambda: True)
    monkeypatch.setattr(asking, "pick", lambda text, _: asked.append(text) or answer)
    importing.import_tables([write("1 dog\n2 cats", "t.txt")], tmp_path / "out.yaml")
    printed = capsys.readouterr().out
    assert len(asked) == 1 and shown in printed and "Note" not in printed


def test_the_ledger_finds_each_word_that_went_nowhere():
    ledger = Ledger()
    for place, text in (("1", "1 A rope, about"), ("2", "30 feet long"), ("3", "12 crates of rope")):
        ledger.expect(place, text)
    ledger.use("1")
    assert list(ledger.unaccounted([("1", "A rope, about 30 feet long"), ("3", "crates of")])) == [
        ("3", "12 rope")
    ]


def test_a_word_that_a_reader_drops_is_reported_with_its_line(imported, monkeypatch):
    monkeypatch.setattr("solo.packs.importers.grid.described", lambda first, *_: first)
    notes = imported("d2,Hat,Price\n1,Cap,ten pence\n2,Fez,", "t.csv", splits_columns=False)[1].notes
    assert notes == ["t: line 2: 'ten pence' is in no row."]


@pytest.mark.parametrize("name", ["terrain", "condition", "thread"])
def test_a_name_that_was_free_in_the_first_release_is_still_its_id(imported, name):
    assert list(imported("moor\nfen", f"{name}.txt")[0]) == [name]


def test_datasworn_yaml_with_its_own_anchors_and_ids_left_unsaid(imported):
    text = """
    _id: dock
    oracles:
      sea:
        contents:
          tide:
            rows:
              - &Tide.0 {min: 1, max: 60, text: Ebb, _i18n: &i18n.verb {part: verb}}
              - {min: 61, max: 100, text: Twice, _i18n: *i18n.verb,
                 oracle_rolls: [{auto: true, number_of_rolls: 2}]}
          day:
            rows:
              - <<: *Tide.0
                max: 10
              - {min: 11, max: 100, text: '[Tide](id:dock/oracles/sea/tide)',
                 oracle_rolls: [{auto: false, oracle: null}]}
    """
    assert imported(text, "t.yaml")[0] == {
        "sea.tide": [("Ebb", 60), ("Twice: {sea.tide} + {sea.tide}", 40)],
        "sea.day": [("Ebb", 10), ("{sea.tide}", 90)],
    }


def test_a_datasworn_truth_rolls_on_the_table_inside_it(imported):
    option = {
        "_id": "dock/truths/sea/0",
        "min": 1,
        "max": 100,
        "description": "It rose. {{table:dock/truths/sea/0}}",
    }
    option["table"] = [{"min": 1, "max": 100, "text": "Rain"}]
    tables, result = imported({"truths": {"sea": {"options": [option]}}}, "t.json")
    assert tables["truths.sea.options"] == [("It rose. {truths.sea.options.1}", 100)] and result.notes == []


def test_foundry_gives_every_result_that_covers_the_roll(imported):
    rows = [
        {"text": text, "range": ends}
        for text, ends in (("sword", [1, 1]), ("gold", [1, 3]), ("shield", [2, 3]))
    ]
    assert imported({"name": "Loot", "results": rows}, "t.json")[0] == {
        "loot": [("sword + gold", 1), ("gold + shield", 2)]
    }


def test_a_compendium_has_only_the_last_version_of_each_living_table(imported):
    link = {"text": "Hat", "documentCollection": "mymod.oracles", "documentId": "h"}
    lines = [
        {"_id": "h", "name": "Hats", "results": ["Cap"]},
        {"_id": "b", "name": "Boots", "results": ["Clog"]},
        {"_id": "w", "name": "Wear", "results": [link]},
        {"_id": "h", "name": "Hats", "results": ["Fez"]},
        {"_id": "b", "$$deleted": True},
    ]
    assert imported("\n".join(map(json.dumps, lines)), "t.db")[0] == {
        "hats": even("Fez"),
        "wear": even("{hats}"),
    }


def test_perchance_has_choices_ranges_articles_and_lists_within_lists(imported):
    text = "```\noutput\n\t{A} [pet.selectOne] with {2-7} {red|blue^3} [x > 1] // or so\n"
    text += "pet\n\tbird^2\n\t\twren\n\tcat\n```"
    tables, result = imported(text, "t.md")
    assert tables == {
        "output": even("{A pet} with {d6+1} {output.choice1} [x > 1]"),
        "output.choice1": [("red", 1), ("blue", 3)],
        "pet": [("bird", 2), ("cat", 1)],
        "pet.bird": even("wren"),
    }
    assert result.notes == ["output: links to tables that are not in this import stay as text: '[x > 1]'."]


def test_tracery_has_modifiers_and_says_what_it_cannot_do(imported):
    grammar = {"origin": "#[who:#pet#]tale#", "tale": ["#who.a.capitalize# and #pet.s#"], "pet": ["owl", ""]}
    tables, result = imported(grammar, "t.json")
    assert tables == {"origin": even("{tale}"), "tale": even("{A pet} and {pet}"), "pet": even("owl", "")}
    assert ["rolled afresh" in result.notes[0], "without '.s'" in result.notes[1]] == [True, True]


def test_yaml_as_people_type_it(imported):
    text = "title: Dock\nsaid:\n  - No\n  - He said: run\n  - Berth #9\n  - 010\nmaker: Ada"
    tables, result = imported(text, "t.yaml")
    assert tables == {"said": even("No", "He said: run", "Berth #9", "010")}
    assert result.notes == ["Dock: maker: not used, as 'Ada' is in no list."]


def test_a_bare_list_and_a_numbered_one_in_one_file(imported):
    tables, _ = imported("Hats:\nCap\nFez\nHood\n\nBoots\n1-3 Clog\n4 Wader")
    assert tables == {"hats": even("Cap", "Fez", "Hood"), "boots": [("Clog", 3), ("Wader", 1)]}


def test_rows_wrapped_between_empty_lines_are_joined(imported):
    assert imported("What did you\nleave?\n\nWho waved?")[0] == {
        "t": even("What did you leave?", "Who waved?")
    }


LOOT = even("Rope", "Lamp", "Coin", "Map")


@pytest.mark.parametrize(
    ("name", "content", "tables"),
    [
        ("t.txt", "d4 Loot\n1\nRope\n2\nLamp\n3\nCoin\n4\nMap", {"loot": LOOT}),
        ("t.txt", "d4 Loot\n1 : Rope\n2 ...... Lamp\n3 : Coin\n4 : Map", {"loot": LOOT}),
        ("t.txt", "Loot: 1. Rope, 2. Lamp, 3. Coin, 4. Map", {"loot": LOOT}),
        ("t.txt", "1. Rope 3. Coin\n2. Lamp 4. Map", {"t": LOOT}),
        ("t.txt", "d4 Loot\n1 Rope\n3 Lamp\n2 Coin\n4 Map", {"loot": LOOT}),
        ("t.txt", "d4 Loot\n1 Rope\n2 Lamp\n\n47\nCHAPTER 3\n\n3 Coin\n4 Map", {"loot": LOOT}),
        ("t.txt", "Loot\nRoll 1d4 each morning.\n1 Rope\n2 Lamp\n3 Coin\n4 Map", {"loot": LOOT}),
        (
            "t.txt",
            "Hats:\nCap\nFez\n\nLOOT\nRope\nLamp\nCoin\nMap",
            {"hats": even("Cap", "Fez"), "loot": LOOT},
        ),
        ("t.csv", ",1,2,3\n1,a,b,c\n2,d,e,f", {"t": even(*"abcdef")}),
        (
            "t.txt",
            "d10 Hair\n1-5 Black\n6 à 9 Brown\n0 Red",
            {"hair": [("Black", 5), ("Brown", 4), ("Red", 1)]},
        ),
        ("t.txt", "2d6\n6-: miss\n7-9: weak hit\n10+: strong hit", {"t": MOVE}),
        (
            "t.txt",
            "2dF\n-2 to -1 Poor\n0 Fair\n+1 to +2 Good",
            {"t": [("Poor", 3), ("Fair", 3), ("Good", 3)]},
        ),
        ("t.txt", "+1 sword\n+2 shield\n+3 axe", {"t": even("+1 sword", "+2 shield", "+3 axe")}),
        (
            "t.txt",
            "1 ring\n2 hens\n3 nails\n10 pins\n50 coins",
            {"t": even("1 ring", "2 hens", "3 nails", "10 pins", "50 coins")},
        ),
        (
            "t.md",
            "Roll 2d4.\n\n|Roll|Result|\n|-|-|\n|2-3|Attack|\n|4-8|Wait|",
            {"t": [("Attack", 3), ("Wait", 13)]},
        ),
        (
            "t.csv",
            "Result,Chance\nRain,1/2\nSun,25%\nFog,0.25",
            {"t": [("Rain", 0.5), ("Sun", 0.25), ("Fog", 0.25)]},
        ),
        ("t.csv", "d6,Result\n1/2/2024,Rain\n3/6/2024,Sun", {"t": [("Rain", 2), ("Sun", 4)]}),
    ],
)
def test_tables_as_they_are_typed_and_pasted(imported, name, content, tables):
    read, result = imported(content, name)
    assert read == tables and not [note for note in result.notes if "no row" in note]
