import re
import signal

import pytest

from solo.campaign.campaign import Campaign
from solo.engine.questions import Quit
from tests import support
from tests.crashes import answers_in
from tests.terminal import (
    BACKSPACE,
    DOWN,
    END,
    ENTER,
    ESC,
    HOME,
    PAGE_UP,
    RIGHT,
    TAB,
    UP,
    Night,
    Terminal,
    ctrl,
    fake_editor,
)

LONG = "The harbour bell rings twice and nobody on the quay will admit to having heard it, least of all me."
PAGES = "\n\n".join(f"Paragraph {number}. {LONG} {LONG} {LONG}" for number in range(50))


@pytest.fixture
def prose(journals):
    return Night(journals, "text")


def sit(**options):
    return Terminal("play", **options).see("Ctrl-C leave")


def answer_of(evening, terminal):
    terminal.until(evening.answers, "an answer")
    return evening.answers()[0]


def test_enter_starts_a_paragraph_and_enter_again_finishes(prose):
    with sit() as terminal:
        assert f"{prose.question.voice} ›" in terminal.text
        terminal.send("One.", ctrl("l"), "Two.").see("Enter twice").send(ENTER).see("Enter finish")
        assert "│ One.\n│ Two.\n│\n│\n" in terminal.text
        terminal.send("Three.", ENTER, ENTER)
        assert answer_of(prose, terminal) == "One.\nTwo.\n\nThree."
        terminal.send(ctrl("c"))
        assert terminal.exit_status() == 0
        assert terminal.transcript.count("│ Three.") == 1


def test_words_wrap_whole_and_the_line_above_can_be_fixed(prose):
    with sit() as terminal:
        terminal.send(LONG).see("│ heard it, least of all me.")
        terminal.send(UP, HOME, "So. ", DOWN, END, BACKSPACE, "!", UP).see("Ctrl-S finish")
        terminal.send("oops").see("oops").send(ctrl("z"), ctrl("s"))
        assert answer_of(prose, terminal) == f"So. {LONG[:-1]}!"


@pytest.mark.parametrize(
    "pasted",
    [f"\x1b[200~{PAGES}\n\n\x1b[201~".replace("\n", "\r\n"), f"{PAGES}\n\n".replace("\n", "\r")],
    ids=["bracketed", "bare"],
)
def test_five_pasted_pages_do_not_submit_and_can_be_scrolled(prose, pasted):
    with sit() as terminal:
        terminal.send(pasted).see("Paragraph 49.").see("Enter finish")
        assert not prose.answers()
        assert "↑ " in terminal.text
        assert prose.question.text[:30] in terminal.text
        terminal.send(PAGE_UP * 20).see("│ Paragraph 0.").see("Ctrl-C leave")
        terminal.send("First. ", ctrl("d"))
        assert answer_of(prose, terminal) == f"First. {PAGES}"


@pytest.mark.parametrize("way", ["Ctrl-C", "hang-up", "kill -9"])
def test_a_half_typed_answer_is_there_on_resume(prose, way):
    with sit() as terminal:
        terminal.send("Half a sente").see("Half a sente")
        if way == "Ctrl-C":
            assert terminal.send(ctrl("c")).exit_status() == 0
        elif way == "hang-up":
            terminal.child.close(force=False)
        else:
            terminal.child.kill(signal.SIGKILL)
    with sit() as terminal:
        terminal.see("│ Half a sente").send("nce.", ctrl("s"))
        assert answer_of(prose, terminal) == "Half a sentence."


def test_undo_offers_the_words_again(prose):
    with sit() as terminal:
        terminal.send("Second thoughts.", ctrl("s"), ctrl("r")).see("Taken back")
        terminal.until(lambda: terminal.before_cursor == "│ Second thoughts.")


def test_the_external_editor_gets_the_draft_and_gives_it_back(prose, tmp_path):
    editor = fake_editor(
        tmp_path, "path.write_text(path.read_text().replace('cat', 'tiger') + '\\n\\nMore.')"
    )
    with sit(VISUAL=editor, EDITOR="false") as terminal:
        terminal.send("A cat.", ctrl("g")).see("│ More.").send(ctrl("s"))
        assert answer_of(prose, terminal) == "A tiger.\n\nMore."


def test_an_editor_that_empties_the_file_and_fails_leaves_the_draft(prose, tmp_path):
    with sit(EDITOR=fake_editor(tmp_path, "path.write_text('')\nsys.exit(1)")) as terminal:
        terminal.send("A cat.", ctrl("g")).see("ended with an error").send(ctrl("s"))
        assert answer_of(prose, terminal) == "A cat."


def test_a_draft_that_cannot_be_kept_is_shown_on_leaving(prose):
    (prose.folder / ".solo" / "drafts.json").mkdir(parents=True)
    with sit() as terminal:
        terminal.send("Half an ans").see("│ Half an ans").send(ctrl("c"))
        assert terminal.exit_status() == 1
        assert "Half an ans" in terminal.transcript.partition("could not be saved")[2]


def test_what_the_editor_saved_outlives_the_terminal(prose, tmp_path):
    editor = fake_editor(tmp_path, "path.write_text('Saved once.')\nsys.stdin.read()")
    with sit(EDITOR=editor, TMPDIR=str(tmp_path)) as terminal:
        terminal.send(ctrl("g")).until(lambda: prose.draft() == "Saved once.", "the draft")


def test_ideas_can_be_asked_for_again_then_picked_and_added_to(prose):
    first = prose.question.inspire()
    with sit() as terminal:
        terminal.send(TAB).see("Enter use it").send(TAB).see("↑↓ pick")
        terminal.send(UP, ENTER, " Mine.", ctrl("s"))
        assert answer_of(prose, terminal) == f"{first} Mine."


def test_aids_leave_the_answer_and_the_note_as_they_were(prose):
    with sit(EDITOR="no-such-editor") as terminal:
        terminal.send("Still here", ctrl("g")).see("Could not run no-such-editor")
        terminal.send(ctrl("n"), "Ask about", ctrl("o")).see("See the sheet")
        terminal.send("o", "Is it locked?", ENTER).see("How likely").send("2", ENTER)
        terminal.see("Is it locked? (likely)").see("│ Ask about").send(ESC).see("│ Still here")
        terminal.send(ctrl("n")).see("│ Ask about").send(" the key.", ctrl("s")).see(
            "Note: Ask about the key."
        )
        terminal.send(ENTER).see("Enter finish").send("/roll 2d6", ENTER).see("Rolled 2d6")
        terminal.send(ctrl("s"))
        assert answer_of(prose, terminal) == "Still here"
    assert "Ask about the key." in prose.log()


def test_a_mistyped_command_is_questioned_once(prose):
    with sit() as terminal:
        terminal.send("/shet", ENTER).see("Did you mean '/sheet'?").send(ENTER, ENTER)
        assert answer_of(prose, terminal) == "/shet"


def test_a_suggested_name_can_be_altered_and_keys_typed_ahead_are_kept(journals):
    evening = Night(journals, "name")
    with sit() as terminal:
        terminal.see(f"│ {evening.question.suggestion}").send(RIGHT, " II", ENTER, "Typed ahead")
        terminal.see("│ Typed ahead")
        assert evening.answers() == [f"{evening.question.suggestion} II"]


def test_a_menu_takes_numbers_and_commands_but_not_stray_words(journals):
    evening = Night(journals, "choice")
    with sit() as terminal:
        terminal.send("A stray\r\rpaste").see("not one of the choices")
        terminal.send("/lines fire", ENTER).see("Lines and veils are set")
        terminal.send("2").see("❯ 2").send(ENTER)
        assert answer_of(evening, terminal) == evening.question.choices[1].value


def test_real_dice_are_typed_and_then_drawn(journals):
    evening = Night(journals, "dice", dice="own")
    with sit() as terminal:
        terminal.send(ENTER).see("Roll your own dice").send("5" * evening.question.count, ENTER)
        terminal.until(lambda: re.search("[│║] 5 [│║]", terminal.transcript))
        assert evening.answers()[0].split() == ["5"] * evening.question.count


def test_a_narrow_window_without_colour_loses_nothing(prose):
    with sit(columns=40, rows=12, NO_COLOR="1") as terminal:
        terminal.see("Enter read on").send(LONG).see("all me.").see("Ctrl-O help").see("Ctrl-C leave").see(
            "to finish"
        )
        typed = terminal.text.rpartition("›")[2].splitlines()
        assert " ".join(row[2:] for row in typed if row.startswith("│")) == LONG
        terminal.send(ctrl("o"), ".").see("Roll dice").send(UP).see("❯ q  Save and leave").send(ESC).see(
            "all me."
        )
        terminal.resize(120, 24)
        terminal.see(LONG[:70]).send(ctrl("s"))
        assert answer_of(prose, terminal) == LONG
        assert {cell.fg for row in terminal.screen.buffer.values() for cell in row.values()} == {"default"}


def test_the_story_waits_before_it_scrolls_out_of_sight(journals):
    seen = []
    with Terminal("new", "power", "Night", "--seed", "11") as terminal:
        for opened in range(30):
            terminal.until(lambda opened=opened: terminal.raw.count(b"?2004h") > opened)
            seen += terminal.until(lambda: "Ctrl-C leave" in terminal.toolbar).rows
            story = terminal.screen.scrolled[:]
            terminal.send(ENTER)
    assert any(row.startswith("Enter read on") for row in seen)
    assert any(row.startswith("Panel 1") for row in story)
    # Answers are what the player has just typed or chosen.
    assert {row for row in story if not row.startswith("│ ")} <= set(seen)


def test_a_whole_short_game(journals):
    written = []
    with Terminal("new", "mask", "Night", "--seed", "3", "--set", "length=short") as terminal:
        while True:
            terminal.until(lambda: "Ctrl-C leave" in terminal.toolbar or "The end." in terminal.text)
            if "The end." in terminal.text:
                break
            keys = ENTER
            if "Ctrl-G editor" in terminal.toolbar:
                written.append(f"Line {len(written)} of mine.")
                keys = written[-1] + ctrl("s")
            # Each prompt turns bracketed paste on as it opens.
            opened = terminal.raw.count(b"?2004h")
            terminal.send(keys).until(
                lambda opened=opened: terminal.raw.count(b"?2004h") > opened or "The end." in terminal.text
            )
        assert terminal.exit_status() == 0
    journal = next(journals.glob("*/journal.md")).read_text(encoding="utf-8")
    assert len(written) > 10
    assert all(line in journal and terminal.transcript.count(f"│ {line}") == 1 for line in written)
    assert "╭───╮" in terminal.transcript


def test_a_long_menu_scrolls_and_wraps_its_labels(journals, tmp_path):
    rows = "".join(f"    - {{text: {'long ' * 20}end {number}, sides: [A, B]}}\n" for number in range(1, 51))
    (pack := tmp_path / "many.yaml").write_text(
        f"tables:\n  power.struggles:\n   replace: true\n   rows:\n{rows}"
    )

    def answer(question):
        if question.key == "power.make.struggle":
            raise Quit
        return "own" if question.key == "power.origin.who" else support.first_choice(question)

    support.sit(support.start(journals, "power", packs=[str(pack)]), answer)
    with Terminal("play", rows=40).see("↓ 50 after this") as terminal:
        terminal.send("42").see("↑ 41 before this  ↓ 9 after this").see("❯ 42").see("end 42")
        assert "Ctrl-O help" in terminal.toolbar


def test_the_home_menu_and_missing_arguments_are_asked_for(journals):
    with Terminal().see("Which game?") as terminal:
        terminal.send(DOWN, DOWN, ENTER).see("What shall we call").send("Low Water", ENTER).see(
            "Shall we begin"
        )
    assert [folder.name for folder in journals.iterdir()] == ["Low Water"]
    with Terminal().see("Continue Low Water") as terminal:
        assert terminal.send(ctrl("c")).exit_status() == 0


def at_a_who(journals):
    campaign = support.sit(support.start(journals, seed=3), support.up_to("mask.danger.who")).campaign
    support.once(campaign, "add person Madam Lim (she/her), the moneylender", "add person Dob")
    return campaign


def last_answer(campaign):
    return answers_in(campaign.folder)[-1]


@pytest.mark.parametrize("keys", [("li", TAB), ("m", DOWN)])
def test_a_known_name_is_on_offer_and_completes(journals, keys):
    campaign = at_a_who(journals)
    with sit().see("Known: ") as terminal:
        terminal.send(keys[0]).see("Tab complete").send(keys[1]).see("❯ Madam Lim").send(ENTER)
        terminal.until(lambda: last_answer(campaign) == "Madam Lim")


def test_an_unknown_command_at_a_name_is_warned_of_and_not_taken(journals):
    campaign = at_a_who(journals)
    before = last_answer(campaign)
    with sit() as terminal:
        terminal.send("/ad place the island", ENTER).see("Did you mean '/add'?").see("│ /ad place the island")
    assert last_answer(campaign) == before


def test_the_cast_is_changed_through_its_menus(journals):
    campaign = at_a_who(journals)
    with sit() as terminal:
        terminal.send("/cast lim", ENTER).see("What shall I change?").send("how", ENTER)
        terminal.see("How do things stand").send("shut", ENTER).see("From here on")
    assert Campaign(campaign.folder).standing().cast.named("Madam Lim", "person").standing == ("shut away",)


def test_help_shows_a_few_aids_and_leads_to_the_rest(prose):
    with sit() as terminal:
        terminal.send(ctrl("o")).see("Everything else")
        assert "Undo my last answer" in terminal.text
        assert "Set veils" not in terminal.text
        terminal.send(UP, ENTER).see("Set veils").send(ESC).see("Enter skip")
        terminal.send(ctrl("o")).see("Everything else").send("r").see("Roll what?")


def test_backing_out_of_the_aids_says_nothing(prose):
    with sit() as terminal:
        terminal.send(ctrl("o")).see("At any question").send(ESC).see("Enter skip")
        assert "no command" not in terminal.transcript
