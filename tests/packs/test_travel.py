"""Zips, removing packs and rows, versions and languages."""

import errno
import json
import re
import shlex
import stat
import zipfile

import pytest
from typer.testing import CliRunner

from solo import disk
from solo.cli.main import make_app
from solo.errors import SoloError
from solo.export.credits import pack_credits
from solo.games import GAMES
from solo.packs.stack import check_pack, load_library
from solo.story.cast import Entry
from solo.words.grammar import language_of
from solo.words.wording import sayer
from solo.zips import limits
from tests.export.books import FORMATS, Made, source
from tests.support import once, start

TIDE = "tables: {tide: [high]}"


@pytest.fixture(autouse=True)
def _here(tmp_path, monkeypatch, config, journals):
    monkeypatch.chdir(tmp_path)


def run(line):
    return CliRunner().invoke(make_app(), shlex.split(line), catch_exceptions=False).output


def zipped(files):
    with zipfile.ZipFile("Tides.ZIP", "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return "Tides.ZIP"


def added(config):
    return sorted(path.relative_to(config / "packs").as_posix() for path in config.glob("packs/**/*.*"))


def library(*packs, game="mask"):
    return load_library(GAMES, game, list(map(str, packs))).library


def problems_of(path):
    return [f"{problem.line}: {problem.text}" for problem in check_pack(GAMES, path)[1]]


@pytest.mark.parametrize(
    ("files", "name", "kept"),
    [
        ({"pack.yaml": TIDE, "LICENSE.txt": "x"}, "tides", ["Tides/LICENSE.txt", "Tides/pack.yaml"]),
        ({"a.yaml": TIDE, "b/c.yml": "name: C"}, "tides", ["Tides/a.yaml", "Tides/b/c.yml"]),
        ({"sea.yaml": TIDE}, "sea", ["sea/sea.yaml"]),
        (
            {"sea/": "", "sea/a.yaml": TIDE, "__MACOSX/sea/._a.yaml": "\0", ".DS_Store": ""},
            "sea",
            ["sea/a.yaml"],
        ),
        ({"sea\\": "", "sea\\in\\a.yaml": TIDE, "sea\\Thumbs.db": ""}, "sea", ["sea/in/a.yaml"]),
        ({"Downloads/marée/pack.yaml": TIDE}, "marée", ["marée/pack.yaml"]),
        ({"sea.yaml": TIDE, "bay.yaml": "extends: sea"}, "bay", ["bay.yaml", "sea.yaml"]),
        ({"sea/a.yaml": TIDE, "bay/a.yaml": "extends: ../sea"}, "bay", ["bay/a.yaml", "sea/a.yaml"]),
        ({"noir2.yaml": f"extends: noir\n{TIDE}"}, "noir2", ["noir2/noir2.yaml"]),
    ],
)
def test_a_zip_is_added_however_it_was_made(config, files, name, kept):
    assert f"--pack {name}" in run(f"pack add {zipped(files)}").replace("'", "")
    assert run(f"roll tide --pack {name}") == "high\n"
    assert added(config) == kept


def link():
    member = zipfile.ZipInfo("b.yaml")
    member.external_attr = (stat.S_IFLNK | 0o777) << 16
    return member


@pytest.mark.parametrize(
    ("files", "said"),
    [
        ({"a.yaml": TIDE, "../b.yaml": TIDE}, "outside the pack's folder"),
        ({"a.yaml": TIDE, link(): "a.yaml"}, "outside the pack's folder"),
        ({"a.yaml": "extends: ../../mine.yaml"}, "outside the zip"),
        ({"a.yaml": "extends: ~/mine.yaml"}, "outside the zip"),
        ({"a.yaml": TIDE, "big.txt": " " * 10**6}, "too large"),
        ({"a.txt": TIDE}, "no .yaml file"),
        ({"story/log.jsonl": "", "story/packs/a.yaml": TIDE}, "solo import"),
        ({"sea/a.yaml": "tables: {a: ['{nothing}']}"}, r"^Tides.ZIP.sea.a.yaml:1: The slot"),
        ({"noir/a.yaml": TIDE}, "already called 'noir'"),
    ],
)
def test_a_bad_zip_adds_nothing(config, monkeypatch, files, said):
    monkeypatch.setattr(limits, "MAX_BYTES", 10**6)
    with pytest.raises(SoloError, match=said):
        run(f"pack add {zipped(files)}")
    assert list(config.iterdir()) == []


def test_a_zip_that_is_cut_short_or_not_yet_added_says_so(tmp_path):
    path = tmp_path / zipped({"pack.yaml": TIDE})
    with pytest.raises(SoloError, match=r"solo pack add Tides\.ZIP"):
        run("roll tide --pack Tides.ZIP")
    path.write_bytes(path.read_bytes()[:-30])
    with pytest.raises(SoloError, match="not a zip that can be read"):
        run("pack add Tides.ZIP")


def test_a_zip_is_checked_without_being_added(config):
    files = {"sea.yaml": TIDE, "bay.yaml": "extends: sea\ntables: {a: ['{tide}']}"}
    assert run(f"pack check {zipped(files)}") == "bay is sound: 1 table, 1 row, 0 wordings.\n"
    result = CliRunner().invoke(make_app(), ["pack", "check", zipped({"sea/a.yaml": "tables: {a: ['{b}']}"})])
    assert re.match(r"Tides.ZIP.sea.a.yaml:1: The slot", result.output)
    assert str(result.exception) == "sea has 1 problem to mend."
    assert list(config.iterdir()) == []


def test_the_earlier_copy_stays_if_the_new_one_cannot_be_moved_in(write, config, monkeypatch):
    def move(old, new):
        if new.parent == config / "packs" and old.name == new.name:
            raise OSError(errno.EACCES, "Permission denied")
        old.replace(new)

    write(TIDE, "sea.yaml")
    run("pack add sea.yaml")
    write("tables: {tide: [low]}", "sea.yaml")
    monkeypatch.setattr(disk, "move", move)
    with pytest.raises(SoloError, match="cannot be written"):
        run("pack add sea.yaml --force")
    assert (config / "packs" / "sea.yaml").read_text() == TIDE


def test_a_newer_zip_needs_force_and_shows_its_version():
    zipped({"pack.yaml": f"version: 1.9\n{TIDE}"})
    run("pack add Tides.ZIP")
    zipped({"pack.yaml": f"version: 1.10\nlang: PT_br\n{TIDE}"})
    with pytest.raises(SoloError, match=r"version 1\.9, and this is 1\.10\. --force"):
        run("pack add Tides.ZIP")
    run("pack add Tides.ZIP --force")
    assert "(version 1.10, pt-BR)" in run("pack list")
    assert "Version: 1.10\nLanguage: pt-BR" in run("pack show tides")
    for shown in (json.loads(run("pack show tides --json")), json.loads(run("pack list --json"))[-1]):
        assert (shown["version"], shown["lang"]) == ("1.10", "pt-BR")


def test_remove_keeps_a_copy_and_minds_what_depends_on_the_pack(config):
    run(f"pack add {zipped({'sea.yaml': TIDE, 'bay.yaml': 'extends: sea'})}")
    for name, said in (
        ("sea", "extended by bay"),
        ("noir", "built in"),
        ("bey", "mean 'bay'"),
        ("..", "no pack"),
    ):
        with pytest.raises(SoloError, match=said):
            run(f"pack remove {name}")
    assert added(config) == ["bay.yaml", "sea.yaml"]
    run("pack remove Sea --force")
    run("pack remove bay.yaml")
    assert added(config) == []
    assert [path.read_text() for path in config.glob("backups/*sea.yaml")] == [TIDE]


def test_rows_are_removed_by_text_or_by_a_cards_name(write):
    write('tables: {tide: [high, low, "the pilot\'s {a tide}"]}', "sea.yaml")
    card = library(game="crisis")["crisis.threats"][0]
    path = write(f"""
        extends: sea
        tables:
          tide: {{remove: [HIGH, {{text: "the pilot’s  {{a tide}}", weight: 2}}], rows: [slack]}}
          crisis.threats: {{remove: "{card.fields["name"]}"}}
    """)
    assert problems_of(path) == []
    assert [row.text for row in library(path)["tide"]] == ["low", "slack"]
    assert library(path, game="crisis")["crisis.threats"] == library(game="crisis")["crisis.threats"][1:]
    assert "remove:\n    - HIGH" in run("pack show pack.yaml tide")


def test_a_wording_loses_one_variant_and_never_its_last(write):
    write("words: {safety.ready: [One, Two]}", "two.yaml")
    path = write("extends: two\nwords: {safety.ready: {remove: One}}")
    assert [row.text for row in library(path)["safety.ready"]] == ["Two"]
    path = write("extends: two\nwords: {safety.ready: {remove: [One, Two]}}")
    assert library(path)["safety.ready"] == library()["safety.ready"]
    assert "no words" in problems_of(path)[0]


@pytest.mark.parametrize(
    ("entry", "said"),
    [
        (
            "tide: {remove: hihg water}",
            "no row 'hihg water', so this removes nothing. Did you mean 'High water'?",
        ),
        ("tide: {remove: high}", "Did you mean 'High water'?"),
        (
            "plaecs: {remove: x}",
            "No earlier pack has 'plaecs', so this removes nothing. Did you mean 'places'?",
        ),
        ("tide: {replace: true, remove: x, rows: y}", "nothing to do"),
    ],
)
def test_removing_nothing_is_a_warning(write, entry, said):
    write("tables: {tide: [High water]}", "sea.yaml")
    (warning,) = load_library(GAMES, "mask", [str(write(f"extends: sea\ntables: {{{entry}}}"))]).warnings
    assert said in warning


def test_a_change_to_what_is_removed_changes_the_fingerprint(write):
    def fingerprint(row):
        return load_library(GAMES, "mask", [str(write(f"tables: {{homes: {{remove: {row}}}}}"))]).fingerprints

    assert fingerprint("a") != fingerprint("b")


@pytest.mark.parametrize("text", [f"game: crisis\n{TIDE}", "words: {crisis.title: X}", ""])
def test_a_pack_for_another_game_is_a_warning(write, text):
    path = str(write(text)) if text else "crisis"
    (warning,) = load_library(GAMES, "mask", [path]).warnings
    assert "is for crisis, so it adds nothing of its own to mask" in warning
    assert load_library(GAMES, "crisis", [path, "noir", "core"]).warnings == []


def test_another_language_turns_english_grammar_off(write):
    words = "words: {safety.ready: '{Hero} faz mais: {a villain}. {hero} vamos {{a b}}'}"
    bees = Entry("1", "hero", "Abelhas", is_plural=True)
    english = write("lang: en\ntables: {tide: ['{a villain}']}", "english.yaml")
    foreign = library(write(f"lang: pt\n{words}"), english)
    assert language_of(foreign) == "pt"
    say = sayer(foreign, {"hero": bees, "villain": "ilha"})
    assert (say("safety.ready"), say("tide")) == ("Abelhas faz mais: ilha. Abelhas vamos {a b}", "an ilha")
    assert "such as fr or pt-BR, not 'Portuguese'" in problems_of(write(f"lang: Portuguese\n{TIDE}"))[0]


@pytest.mark.parametrize(
    ("typed", "asked"),
    [
        ("provável Chove?", "Chove? (provável)"),
        ("PROVAVEL: Chove?", "Chove? (provável)"),
        ("pouco provável, Chove?", "Chove? (unlikely)"),
        ("likely Chove?", "Chove? (provável)"),
        ("almost certain Chove?", "Chove? (almost certain)"),
        ("Pouco chove?", "Pouco chove? (even odds)"),
    ],
)
def test_the_oracle_knows_a_translations_odds(write, journals, typed, asked):
    path = write("words: {seat.odds.unlikely: Pouco provável, oracle.asked.likely: '{typed} (provável)'}")
    bot = once(start(journals, packs=[str(path)]), f"oracle {typed}")
    assert bot.shown("oracle")[-1].question == asked


def test_packs_are_credited_with_their_parents_even_when_gone(write, tmp_path):
    write(
        f"name: Sea\nversion: 2\ncredit: By Ada\nlicence: CC BY 4.0\nextends: core\n{TIDE}", "packs/sea.yaml"
    )
    write("name: Bay\nextends: sea", "packs/bay.yaml")
    other = write(f"game: crisis\n{TIDE}", "other.yaml")
    refs = ["packs/bay.yaml", "packs/sea.yaml", str(other), str(tmp_path / "gone.yaml")]
    assert pack_credits(tmp_path, refs, "mask", sayer(library())) == [
        "With prompts from Sea 2. By Ada. Licence: CC BY 4.0.",
        "With prompts from Bay.",
        "With prompts from gone.",
    ]


@pytest.mark.parametrize("format_name", FORMATS)
def test_every_format_prints_the_packs_credit(tmp_path, format_name):
    made = Made(format_name, source(tmp_path, pack_credits=["By <b>Ada</b> *O*."], language="pt-BR"))
    assert "By <b>Ada</b> *O*." in made.text
    assert format_name not in ("html", "epub") or made.pages[0].all("html")[0]["lang"] == "pt-BR"
