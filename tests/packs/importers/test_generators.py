"""Habits of files that were written for other people's generators."""

LISTS = "Boat,Cargo,Port\nskiff,salt,Leith\nbarge,wool,Hull\n,tar,Cork\n,,Brest\n"


def texts(tables):
    return {name: [text for text, _ in rows] for name, rows in tables.items()}


def test_double_braces_call_on_a_table_of_the_import(imported):
    calls = ["{{gull}}", "a {{coast/birds/gull}}", "{{ gull.roll() }} chick"]
    tables, result = imported({"gull": ["herring", "ivory"], "seen": calls}, "t.json")
    assert texts(tables)["seen"] == ["{gull}", "a {gull}", "{gull} chick"]
    assert result.notes == []


def test_a_call_on_a_missing_table_stays_and_is_reported(imported):
    tables, result = imported("d4,Result\n1-3,fog\n4,{{wreck}}\n", "t.csv")
    assert tables == {"t": [("fog", 3), ("{{{{wreck}}}}", 1)]}
    assert result.notes == ["t: links to tables that are not in this import stay as text: '{{wreck}}'."]


def test_columns_of_different_lengths_are_lists(imported):
    tables, result = imported(LISTS, "t.csv")
    assert list(texts(tables).values()) == [
        ["skiff", "barge"],
        ["salt", "wool", "tar"],
        ["Leith", "Hull", "Cork", "Brest"],
    ]
    assert {doubt.option for doubt in result.doubts} == {"--no-header", "--no-columns"}
    tables, _ = imported(LISTS, "t.csv", splits_columns=False)
    assert texts(tables) == {"t": ["skiff: salt; Leith", "barge: wool; Hull", "tar: Cork", "Brest"]}


def test_rows_whose_last_cell_is_missing_are_not_lists(imported):
    tables, _ = imported("Boat,Cargo\nskiff,salt\nbarge,\n", "t.csv", has_header=True)
    assert texts(tables) == {"t": ["skiff: salt", "barge"]}


def test_weights_that_name_lists_roll_on_them(imported):
    written = "headers: [Haul, Fish]\nhaul: {usual: 3, lucky: 1}\nusual: [cod, dab]\nlucky: [turbot]\n"
    tables, result = imported(written, "t.yaml")
    assert list(tables) == ["haul", "usual", "lucky"]
    assert tables["haul"] == [("usual: {usual}", 3), ("lucky: {lucky}", 1)]
    assert result.notes == ["t: headers: not used, as 'Haul, Fish' only names columns."]


def test_the_settings_of_a_perchance_page_are_not_tables(imported):
    written = "pageWidth = 40\nport = Leith\n$output = [boat] of [port]\nboat\n" + "  skiff\n  barge\n" * 2
    tables, result = imported(written)
    assert list(tables) == ["port", "output", "boat"]
    assert result.notes == ["t: not used, as each is one fixed text that no list calls on: 'pageWidth'."]


def test_a_column_of_modifiers_is_not_more_rolls(imported):
    rows = "|1|ebb|0|mud|\n|2|flood|0|weed|\n|3|slack|+|foam|\n|4|bore|0|logs|\n"
    tables, result = imported(f"|#|Tide||Sight|\n|-|-|-|-|\n{rows}", "t.md")
    assert texts(tables) == {"t": ["ebb: 0; mud", "flood: 0; weed", "slack: +; foam", "bore: 0; logs"]}
    assert [doubt.option for doubt in result.doubts] == ["--columns"]


def test_of_several_dice_in_a_heading_the_first_counts_only_if_it_fits(imported):
    grid = "# Nets: 2d4 casts, 1d6 each\n|Roll|Result|\n|-|-|\n|{}|cod|\n|{}|dab|\n"
    for rolls, weights in ((("1-3", "4-6"), [3, 3]), (("2-4", "5-8"), [6, 10])):
        (rows,) = imported(grid.format(*rolls), "t.md")[0].values()
        assert [weight for _, weight in rows] == weights
