"""A player who makes their own hero and directs every scene, and a count of whose comic it is."""

import re
from itertools import count
from pathlib import Path

from solo.games import GAMES
from solo.games.power.views import PLAN_PARTS
from solo.journal.writer import Writer
from solo.words.wording import sayer
from tests.games.power.playing import game, library_of
from tests.remembering import OWN_WORD, WORDS
from tests.support import Bot

# How much this player writes: for prose, for a panel, and for stakes or any other sentence.
PROSE_WORDS, PANEL_WORDS, LINE_WORDS = 35, 15, 10
SENTENCES = ("stakes", "opposition", "tie", "became", *(f"plot.{part}" for part in PLAN_PARTS))
PEOPLE = ("make.self", "name.family", "name.romance", "name.partner", "name.friend", "villain.name", "heir")


class Director(Bot):
    """It types every answer and two panels a page, in words that are known when they come back."""

    def __init__(self, seed, packs=(), follows=None, **settings):
        super().__init__(self._answer)
        self.game = game(seed, library_of(*packs), follows=follows and follows.game, **settings)
        self._chooser = self.game.auto_seat()
        self._words = (WORDS[at * 97 % len(WORDS)] for at in count(4000 * bool(follows)))
        self.stakes = []
        self.game.play(self)

    def _answer(self, question):
        key = question.key.partition("#")[0].removeprefix("power.")
        if question.kind == "choice":
            values = [choice.value for choice in question.choices]
            if key in ("origin.who", "villain") and "on" not in values:
                return "own"
            return values[question.scene % len(values)] if key == "against" else self._chooser.ask(question)
        if question.key.startswith("power.write.panel#") and self.game.settings["writing"] != "all":
            return ""
        if question.kind == "text":
            return self._sentence(PANEL_WORDS if key in ("first", "write.panel") else PROSE_WORDS)
        if key == "whom" or (key == "where" and question.scene % 2):
            return ""
        if any(each in key for each in SENTENCES):
            line = self._sentence(LINE_WORDS)
            self.stakes += [(question.scene, line)] * (key in ("stakes", "stakes.fight", "opposition"))
            return line
        word = next(self._words)
        if key == "make.move":
            return f"rings the {word.lower()}"
        return f"{word} (she/her)" if key.endswith(PEOPLE) else word

    def _sentence(self, length):
        return " ".join(next(self._words) for _ in range(length)).capitalize() + "."

    def panels(self, is_hers=None):
        """The stock ones. Hers are those that follow a line about her card."""
        return [
            beat.text
            for page in self.game.pages
            for before, beat in zip(page.beats, page.beats[1:], strict=False)
            if beat.label.startswith("Panel") and not beat.is_own
            if is_hers in (None, before.text.startswith(("She ", "Her ")) and before.kind == "tell")
        ]

    def journal(self):
        writer = Writer(Path("nowhere"), GAMES["power"], sayer(self.game.library), print)
        return "\n\n".join(map(writer.scene, self.game.pages))

    def share_of_words(self):
        """Of all in the journal. A word that the program repeats or quotes counts as the program's then."""
        journal = self.journal()
        return len({word.lower() for word in OWN_WORD.findall(journal)}) / len(
            re.findall(r"[^\W_][\w'’]*", journal)
        )


def figures(director, sequel):
    cast = director.game.cast
    own = [each.name.casefold() for each in cast.all("aspect")] + cast.latest("hero").data["moves"]
    his = director.panels(is_hers=False)
    asked = [(question.scene, question.text) for question in director.questions]
    came_back = [any(at > scene and line in text for at, text in asked) for scene, line in director.stakes]
    before, after = set(director.panels()), sequel.panels()
    return {
        "words": director.share_of_words(),
        "named": sum(any(name in panel.casefold() for name in own) for panel in his) / max(len(his), 1),
        "stakes": sum(came_back) / len(came_back),
        "seen": sum(panel in before for panel in after) / len(after),
    }
