import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from solo.errors import SoloError
from solo.games import GAMES
from solo.packs import read
from solo.packs.cache import cached_pack
from solo.packs.find import built_in_packs, pack_names, pack_paths, pack_ref
from solo.packs.stack import check_pack, load_library
from solo.words.wording import sayer


def texts(table, *packs, game="mask"):
    return [row.text for row in load_library(GAMES, game, list(map(str, packs))).library[table]]


def problems_of(path):
    return [str(problem).removeprefix(f"{path}:") for problem in check_pack(GAMES, path)[1]]


@pytest.mark.parametrize("name", built_in_packs())
def test_built_in_packs_pass_the_whole_check(name):
    assert problems_of(built_in_packs()[name].resolve()) == []


def test_a_game_loads_only_its_own_words():
    assert [game for game in GAMES if f"{game}.title" in load_library(GAMES, "mask").library] == ["mask"]


def test_tables_add_and_words_replace(write):
    path = write("tables: {places: [the pier]}\nwords: {safety.ready: On y va}")
    assert texts("places", path) == [*texts("places"), "the pier"]
    assert texts("safety.ready", path) == ["On y va"]


def test_a_question_is_never_blank_for_want_of_a_slot(write):
    library = load_library(
        GAMES, "mask", [str(write("words: {safety.ready: 'Ready for {villain}?'}"))]
    ).library
    assert sayer(library)("safety.ready", villain="Moth") == "Ready for Moth?"
    assert sayer(library)("safety.ready") == texts("safety.ready")[0]


def test_replace_turns_either_round(write):
    write("tables: {places: [the quay]}", "big/a.yaml")
    write("words: {safety.ready: {replace: no, rows: [Ready]}}", "big/b.yaml")
    folder = write("tables: {places: {replace: true, rows: [the pier]}}", "big/c.yaml").parent
    assert texts("places", folder) == ["the quay", "the pier"]
    assert texts("safety.ready", folder) == [*texts("safety.ready"), "Ready"]


def test_packs_load_after_their_parents_and_once(write):
    base = write("tables: {tides: [base]}", "base.yaml")
    left = write("extends: [core, base]\ntables: {tides: [left]}", "left.yaml")
    right = write("extends: ../base.yaml\ntables: {tides: [right]}", "far/right.yaml")
    assert texts("tides", right, left, base) == ["base", "right", "left"]
    assert pack_paths(GAMES, str(right)) == [base, right]


def test_packs_copied_into_one_folder_still_find_each_other(write, tmp_path):
    write("tables: {tides: [base]}", "old/base.yaml")
    child = write("extends: ../old/base.yaml\ntables: {tides: [child]}", "new/child.yaml")
    before = load_library(GAMES, "mask", [str(child)]).fingerprints[str(child)]
    bundle = tmp_path / "bundle" / "packs"
    bundle.mkdir(parents=True)
    moved = [str(shutil.move(path, bundle)) for path in pack_paths(GAMES, str(child))]
    assert load_library(GAMES, "mask", moved[-1:]).fingerprints == {moved[-1]: before}


def test_a_fingerprint_follows_what_a_parent_says_and_not_its_layout(write):
    child = str(write("extends: base", "child.yaml"))
    prints = []
    for base in ("tables: {a: [b]}", "# Mine\ntables:\n  a:\n    - b", "tables: {a: [c]}"):
        write(base, "base.yaml")
        prints.append(load_library(GAMES, "mask", [child]).fingerprints[child])
    assert prints[0] == prints[1] != prints[2]


def test_a_circle_or_a_missing_parent_is_a_problem(write):
    write("extends: two", "one.yaml")
    assert "circle" in problems_of(write("extends: one", "two.yaml"))[0]
    assert "Did you mean 'one'?" in problems_of(write("extends: onne", "three.yaml"))[0]


def test_a_campaign_opens_without_a_pack_that_is_gone_or_broken(write):
    good = str(write("tables: {tides: [high]}", "good.yaml"))
    broken = str(write("tables: {winds: [east], a: ['{nothing}']}", "broken.yaml"))
    leaning = str(write("tables: {b: ['{winds}']}", "leaning.yaml"))
    packs = ["gone", good, broken, leaning]
    stack = load_library(GAMES, "mask", packs, forgiving=True)
    assert list(stack.fingerprints) == [good]
    assert {"tides", "winds", "b"} & stack.library.keys() == {"tides"}
    assert len(stack.warnings) == 3
    with pytest.raises(SoloError, match=r"(?s)no pack called 'gone'.*broken.yaml:1"):
        load_library(GAMES, "mask", packs)


def test_a_ref_is_a_name_where_a_name_will_do(write, config, tmp_path, monkeypatch):
    own = write("tables: {a: [b]}", "config/packs/Harbour.yaml")
    loose = write("tables: {a: [b]}", "loose.yml")
    monkeypatch.chdir(tmp_path)
    assert [pack_ref(typed) for typed in ("HARBOUR", str(own), "core", "loose")] == [
        "harbour",
        "harbour",
        "core",
        str(loose),
    ]
    assert "harbour" in pack_names(GAMES)
    assert "core" not in pack_names(GAMES)
    for typed, said in (
        ("harbor", "Did you mean 'harbour'"),
        ("", "no pack"),
        ("x" * 5000, "no pack"),
        ("a\0", "no pack"),
    ):
        with pytest.raises(SoloError, match=said):
            pack_ref(typed)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("tables: {a: ['{palces}']}", "1: The slot '{palces}' is unknown. Did you mean 'places'?"),
        ("words: {safety.ready: 'Ready, {heor}?'}", "1: The slot '{heor}' is unknown. Did you mean 'hero'?"),
        ("tables: {a: ['{hero.thier}']}", "Did you mean 'their'?"),
        ("tables: {a: ['{places.their}']}", "only people"),
        ("tables: {a: ['{hero.__class__}']}", "is unknown"),
        ("tables: {a: [{text: b, when: vilain}]}", "Did you mean 'villain'?"),
        ("tables: {a: ['{a} again']}", "'a' never ends"),
        ("tables: {a: ['{a}', {text: end, weight: 0}]}", "'a' never ends"),
        (
            "words: {safety.redy: Go}",
            "warning: No game says 'safety.redy', so these words will not come up. "
            "Did you mean 'safety.ready'?",
        ),
        ("tables: {plces: [b]}", "warning: No game rolls on 'plces'. Did you mean 'places'?"),
        ("tables: {city: [b]}", "warning: In play {city} means"),
        (
            "tables: {a: [{text: b, tags: drownng}]}",
            "warning: Lines and veils do not offer the tag 'drownng'.",
        ),
        ("tables: {a: ['b {places']}", "warning: A brace"),
        ("tables: {homes: {replace: true, rows: []}}", "warning: This leaves 'homes' with no rows"),
    ],
)
def test_check_finds_what_shows_only_in_the_stack(write, text, said):
    (problem,) = problems_of(write(text))
    assert said in problem


def test_a_table_may_call_itself_if_it_can_stop(write):
    assert problems_of(write("tables: {a: ['{b} and {a}', end], b: ['{a}', '{{braces}}']}")) == []


def test_tables_that_multiply_past_the_limit_are_refused(write):
    doubling = "".join(f"  t{n}: ['{{t{n + 1}}}{{t{n + 1}}}']\n" for n in range(40))
    with pytest.raises(SoloError, match=":2: This row grows past the limit"):
        load_library(GAMES, "mask", [str(write(f"tables:\n{doubling}  t40: [x]"))])


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("SOLO_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def test_the_cache_is_used_until_the_pack_changes(write, cache, monkeypatch):
    folder = write("tables: {a: [b]}", "built/a.yaml").parent
    first = cached_pack(GAMES, folder, ())
    with monkeypatch.context() as patch:
        patch.delattr(read, "read_pack")
        assert cached_pack(GAMES, folder, ()) == first
    write("tables: {a: [changed]}", "built/a.yaml")
    assert cached_pack(GAMES, folder, ()).listings[0].rows[0].text == "changed"


@pytest.mark.parametrize(
    "spoil", [lambda data: b"", lambda data: data[:-3], lambda data: data.replace(b"fog", b"dog")]
)
def test_a_damaged_cache_is_made_again(write, cache, spoil):
    folder = write("tables: {a: [fog]}", "built/a.yaml").parent
    first = cached_pack(GAMES, folder, ())
    (file,) = cache.glob("packs/*")
    whole = file.read_bytes()
    file.write_bytes(spoil(whole))
    assert cached_pack(GAMES, folder, ()) == first
    assert file.read_bytes() == whole


def test_packs_load_where_no_cache_can_be_written(write, cache):
    cache.write_text("a file where the folder would go")
    assert cached_pack(GAMES, write("tables: {a: [b]}", "built/a.yaml").parent, ()).listings[0].id == "a"


def test_a_warm_start_does_not_import_yaml():
    packs = [name for name in pack_names(GAMES) if name in built_in_packs()]
    load_library(GAMES, None, packs)
    code = f"from solo.games import GAMES; from solo.packs.stack import *; load_library(GAMES, None, {packs})"
    code += "; import sys; print('yaml' in sys.modules)"
    ran = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, cwd=Path(__file__).parents[2]
    )
    assert ran.stdout == "False\n"
