"""Ways to play a game from a test."""

import io
import json
import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from random import Random

from solo.campaign.campaign import Campaign
from solo.engine.questions import Quit, Undo
from solo.seats.jsonl import JsonSeat
from solo.session.aids.catalogue import Command
from solo.session.evening import Evening
from solo.store.folders import Folders

ROOT = Path(__file__).parents[1]
SOLO = [sys.executable, "-m", "solo"]


def solo(*arguments, stdin="", **options):
    """The real command, in a process of its own."""
    return subprocess.run(
        [*SOLO, *map(str, arguments)],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        timeout=120,
        **options,
    )


def start(folder, game="mask", name="test", *, seed=1, packs=(), follows=None, **settings):
    return Campaign.create(
        Folders(folder), game, name, seed=seed, settings=settings, packs=packs, follows=follows
    )


def first_choice(question):
    return question.choices[0].value if question.choices else ""


def whim(seed):
    """Answers that look random but depend only on the question, so they are the same after a resume."""

    def answer(question):
        random = Random(f"{seed}/{question.scene}/{question.key}")
        if question.choices:
            return random.choice(question.choices).value
        if question.kind == "dice":
            return " ".join(str(random.randint(1, question.sides)) for _ in range(question.count))
        mine = f"Words {question.scene}x{random.randrange(10**6)}"
        return mine if random.random() < (0.8 if question.kind == "text" else 0.3) else ""

    return answer


class Bot:
    """A seat that keeps what it saw. `answer` may raise Undo or Quit; it leaves after `most` answers."""

    def __init__(self, answer=first_choice, most=None):
        self.answer, self.most = answer, most
        self.beats, self.recalled, self.questions, self.states = [], [], [], []
        self.known = {}

    def show(self, beat):
        self.beats.append(beat)

    def recall(self, beats):
        self.recalled += beats

    def ask(self, question):
        # An answer that is always refused would otherwise fill the memory.
        assert len(self.questions) < 200 or self.questions[-200] is not question, f"Stuck at {question.key}"
        self.questions.append(question)
        self.states.append(question.state())
        self.known[question.scene, question.key] = question.known()
        if self.most is not None and len(self.questions) > self.most:
            raise Quit
        return self.answer(question)

    def shown(self, *kinds):
        return [beat for beat in self.beats if beat.kind in kinds]


def sit(campaign, answer=first_choice, most=None, *, is_watched=False, beats=None):
    """One evening, on a campaign opened afresh. `answer` may take `aid(name, text)` as a second argument."""
    evening = Evening(Campaign(campaign.folder), is_watched=is_watched)

    def aid(name, text=""):
        beats = evening.aids.use(Command(name, text), bot.questions[-1])
        bot.beats += beats
        return beats

    wants_aid = answer.__code__.co_argcount == 2
    bot = Bot((lambda question: answer(question, aid)) if wants_aid else answer, most)
    bot.beats = [] if beats is None else beats
    with suppress(Quit):
        evening.run(bot)
    bot.campaign = evening.campaign
    return bot


def at(scene, kind="text", answer=None):
    """Answers as far as a question of this kind, in this scene or a later one."""

    def until(question):
        if question.scene >= scene and question.kind == kind:
            raise Quit
        return (answer or whim(1))(question)

    return until


def up_to(key, answers=None, scene=0):
    """Answers by key, or else takes what is offered, until this question is asked."""

    def answer(question):
        if question.key == key and question.scene >= scene:
            raise Quit
        return (answers or {}).get(question.key.partition("#")[0], first_choice(question))

    return answer


def once(campaign, *commands):
    """Uses these aids, such as "roll 2d6", at the open question, and leaves at whichever is asked next."""
    waiting = list(commands)

    def answer(question, aid):
        while waiting:
            aid(*waiting.pop(0).split(" ", 1))
        raise Quit

    return sit(campaign, answer)


def story(campaign):
    """What must not depend on how play was interrupted: the scenes, and how things stand."""
    campaign = Campaign(campaign.folder)
    table = campaign.standing()
    return [commit.markdown for commit in campaign.history.commits], campaign.game.view(
        table.state, table.cast
    )


def assert_interruptions_change_nothing(folder, game, seed, **settings):
    """Playing with quits and undos at random answers gives the story of playing straight through."""
    answer, random = whim(seed), Random(seed)
    straight = start(folder, game, f"straight {seed}", seed=seed, **settings)
    sit(straight, answer)
    broken = start(folder, game, f"broken {seed}", seed=seed, **settings)
    undos = []

    def fitful(question):
        if not undos and random.random() < 0.04:
            undos.extend(range(random.randint(1, 9)))
            # Enough plain answers afterwards to come out ahead.
            undos[:0] = [None] * 12
        if undos and undos.pop() is not None:
            raise Undo
        return answer(question)

    left_at = None
    while not Campaign(broken.folder).history.outcome:
        most = random.randint(1, 25)
        bot = sit(broken, fitful, most)
        asked = [
            (question.scene, question.key, question.text, question.suggestion) for question in bot.questions
        ]
        assert left_at in (None, asked[0])
        left_at = asked[-1]
    assert story(broken) == story(straight)
    assert unmarked(broken).partition("\n##")[2] == unmarked(straight).partition("\n##")[2]


def unmarked(campaign):
    lines = campaign.journal.path.read_text(encoding="utf-8").splitlines()
    return "\n".join(line for line in lines if not line.startswith("<!-- solo:"))


def assert_matches_recording(campaign, recording, answer=first_choice):
    """Plays to the end and compares every line of the protocol, less `state`, with a file.

    After a change that is meant, run the test with SOLO_RECORD=1 and read the diff.
    """
    sink = io.BytesIO()

    class Recorder(JsonSeat):
        def ask(self, question):
            self.send("ask", key=question.key, text=question.text, suggestion=question.suggestion)
            given = answer(question)
            self.send("answer", text=given)
            return given

    Evening(campaign, is_watched=False).run(Recorder(io.BytesIO(), sink, None))
    lines = [json.loads(line) for line in sink.getvalue().splitlines()]
    played = "".join(
        " | ".join(str(value) for value in line.values() if value != "") + "\n" for line in lines
    )
    if os.environ.get("SOLO_RECORD"):
        recording.write_text(played, encoding="utf-8")
    assert played == recording.read_text(encoding="utf-8")
