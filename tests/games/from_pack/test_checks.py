"""What `solo pack check` says of a game."""

from pathlib import Path

import pytest

from solo.errors import SoloError
from solo.games import GAMES
from solo.games.finding import find_game
from solo.packs.stack import check_pack

# The line at fault ends with a comment that has the words of the complaint.
FAULTY = [
    """
    rules:
      counters: {trust: }
      phases:
        a:
          steps:
            - write w
            - trsut +1  # counter 'trsut' is unknown. Did you mean 'trust'
            - write x  # wording 'x' is unknown
            - end lost if fear > 2  # counter 'fear' is unknown
            - sing loudly  # cannot read the step
            - trust +201d6  # from 1 to 200 dice
          next: b  # phase 'b' is unknown
      endings:
        sad: trust or fear  # cannot read the condition
    """,
    """
    rules:
      phases:
        a: {steps: [write w]}
        b: {steps: [say w]}  # loop that asks nothing
        c: {steps: [go b]}
        d: {steps: [write w]}  # cannot be reached
    """,
    """
    rules:
      counters: {x: {most: 3}, y: {start: 2}}
      phases:
        a: {until: x = 4, steps: [write w, x +1, y +1, end lost if not y]}  # cannot end
      endings: {never: y < 2}
    """,
    """
    rules:
      counters: {x: }
      phases:
        a: {steps: [write w, x +1]}
        b: {steps: [write w, go b]}  # cannot end
      endings: {late: x = 2}
    """,
    """
    rules:
      actions:
        a: a  # loop that asks nothing
      phases: {p: {steps: a}}
    """,
    """
    rules:
      set: wreched  # Did you mean 'wretched'
      counters:
        x: {start: lots}  # Expected a whole number
    """,
    """
    rules: wretched
    tables:
      prompts:
        - {card: QH, text: A}
        - {card: queen of hearts, text: B}  # queen of hearts is doubled
        - {card: QX, text: C}  # 'qx' is not a card
        - D  # has no 'card'
    """,
    """
    rules: wretched
    tables:
      prompts:  # missing for each card here: 2♠, A♠.
        - {card: 'red, clubs, 3 4 5 6 7 8 9 10 J Q K', text: '{tokns}'}  # Did you mean 'tokens'
    """,
    """
    rules: second-guess
    tables:
      prompts:
        - text: A
          again:
            - text: B
              do: tracer +1  # Did you mean 'tracker'
    """,
    """
    rules:
      counters: {hp: }
      phases: {a: {steps: [write w, hp = 3]}}
      endings:
        dead: not hp  # so from the start
    """,
    "rules: deck  # no prompts",
]


@pytest.mark.parametrize("text", FAULTY)
def test_each_fault_is_named_at_its_line(pack, text):
    path = Path(pack(text))
    path.write_text(path.read_text("utf-8") + "\nwords: {w: Write.}" * ("write w" in text), encoding="utf-8")
    lines = enumerate(path.read_text(encoding="utf-8").splitlines(), 1)
    wanted = [(number, line.partition("  # ")[2]) for number, line in lines if "  # " in line]
    problems = check_pack(GAMES, path)[1]
    assert [each.line for each in problems] == [number for number, _ in wanted], problems
    assert [
        (each, words) for each, (_, words) in zip(problems, wanted, strict=True) if words not in each.text
    ] == []
    with pytest.raises(SoloError, match=f":{wanted[0][0]}: "):
        find_game(str(path))


def test_a_text_that_names_what_it_is_about_to_gain_gets_a_warning(pack):
    text = "rules: {set: deck, lists: {bag: }}\ntables: {prompts: [{text: 'You find {bag}.', do: gain bag}]}"
    (problem,) = check_pack(GAMES, Path(pack(text)))[1]
    assert problem.is_warning and "Name it in 'ask'" in problem.text


@pytest.mark.parametrize(
    ("typed", "complaint"),
    [
        ("waitingup", "Did you mean 'waiting-up'"),
        ("deck", "is a rule set"),
        ("noir", "not a game"),
        ("./no.yaml", "no pack at"),
    ],
)
def test_what_is_no_game_is_explained(typed, complaint):
    with pytest.raises(SoloError, match=complaint):
        find_game(typed)
