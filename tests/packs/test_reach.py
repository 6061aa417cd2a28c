import pytest

from solo.games import GAMES
from solo.packs.reach import read_filled
from solo.packs.stack import check_pack, load_library
from tests.filling import watch


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("words: {mask.peaceful.hero: 'And {threat}?'}", "{threat} is never filled in 'mask.peaceful.hero'"),
        ("words: {mask.peaceful.hero: [{text: x, when: threat}]}", "{threat} is never filled"),
        ("words: {mask.peaceful.hero: '{mine}'}\ntables: {mine: [x, '{Threat.first}']}", "filled in 'mine'"),
        ("words: {mask.scene.origin: '{thread}'}", "{thread} is never filled"),
        ("tables: {mine: [{text: x, when: [ally, not ally]}]}", "both 'ally' and 'not ally'"),
        ("tables: {mine: [{text: x, when: [ally.knows, not ally]}]}", "both 'ally.knows' and 'not ally'"),
        ("tables: {mine: [{text: '{ally}', when: not ally}]}", "it names {ally}"),
        ("tables: {mine: [{text: x, assumes: [old, cars]}]}", "old and cars together"),
        ("tables: {mine: [{text: x, assumes: [inland, sea]}]}", "inland and sea together"),
        ("tables: {mine: ['{none}'], none: []}", "'none', which has no rows"),
    ],
)
def test_a_row_that_can_never_be_shown_is_a_warning(write, text, said):
    path = write(text)
    (problem,) = check_pack(GAMES, path)[1]
    assert problem.is_warning
    assert said in problem.text
    assert load_library(GAMES, "mask", [str(path)]).warnings == []


def test_a_row_that_is_only_sometimes_shown_is_sound(write):
    path = write("""
        words:
          mask.peaceful.hero:
            - "{hero} {last_lost} {villain} {rescued.quote} {place} {places}"
            - {text: x, when: not threat}
            - {text: "{injuries} wounds", when: not injuries}
            - {text: x, when: [person, not person.knows]}
            - {text: x, assumes: [old, modern, cars, islands, godlike]}
        tables:
          sparks: ["{threat}"]
          rolled_by_hand: ["{threat}"]
          mask.peaceful.hero.idea: ["{thread} {gift}"]
    """)
    assert check_pack(GAMES, path)[1] == []


def test_play_fills_no_slot_that_the_check_thinks_is_never_filled():
    kept = read_filled()
    for game, seen in watch([1000, 1001]).items():
        known = kept[game].by_id()
        found = {name: slots - known[name] for name, slots in seen.by_id().items() if name in known}
        assert len(found) > 100
        assert {name: slots for name, slots in found.items() if slots} == {}, "Run scripts/slots"
