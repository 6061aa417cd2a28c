"""A player who types every answer, and a count of how much of it the story brings back."""

import re
from collections import Counter, defaultdict
from functools import cache
from itertools import count, product
from statistics import fmean

from solo.engine.settings import complete_settings
from solo.games import GAMES
from solo.packs.stack import load_library
from solo.session.autoplay import Playthrough
from solo.story.cast import Entry

THREAD = "who cut the ferry rope"
GIFT = "hearing what the tide remembers"
# Every name and sentence has a word of its own, which is how it is known when it comes back.
WORDS = ["Z" + "".join(each) for each in product("aeiou", "bdfgklmnprtv", "aeiou", "bdfgklmnprtv", "aiou")]
OWN_WORD = re.compile(r"\b[Zz](?:[aeiou][bdfgklmnprtv]){2}[aiou]\b")
PEOPLE = (".who", ".loved", ".matters", ".self", ".civilian", ".family", ".romance", ".partner", ".friend")


@cache
def library_of(game, *packs):
    return load_library(GAMES, game, packs).library


class Typist:
    """It takes no suggestion, never brings anyone back itself, and never names anyone in its prose."""

    def __init__(self, game, seed, packs=(), **settings):
        self.game = Playthrough(
            GAMES[game], complete_settings(GAMES[game], settings), library_of(game, *packs), seed
        )
        self._chooser, self._words = self.game.auto_seat(), (WORDS[at * 97 % len(WORDS)] for at in count())
        # What the program said in each scene, and for each word the scene and question where it was typed.
        self.said, self.typed, self.questions = defaultdict(list), {}, []
        while isinstance(self.game.next, str):
            self.game.play_scene(self)
            if len(self.game.pages) == 3:
                self.game.cast.introduce(Entry("", "thread", THREAD, is_own=True))

    def show(self, beat):
        if beat.kind == "narration" or (beat.kind == "tell" and "“" in beat.text):
            self.said[len(self.game.pages) + 1].append(beat.text)

    def ask(self, question):
        self.questions.append(question)
        key = question.key.partition("#")[0]
        if question.kind == "choice":
            own = {"safety.ready": "full", "power.origin.who": "own"}.get(key)
            return own if own in dict(question.choices) else self._chooser.ask(question)
        # A name that is only suggested is not counted.
        self.said[question.scene] += [question.text] * (question.kind == "text")
        if key in ("mask.origin.power", "origin.unfinished"):
            return GIFT if key == "mask.origin.power" else ""
        if question.kind == "text":
            first, second = self._word(question), self._word(question)
            return f"The {first.lower()} was still warm when I came. She had hidden the {second.lower()}."
        word = self._word(question)
        return f"{word} (she/her), a net mender" if key.endswith(PEOPLE) else word

    def _word(self, question):
        self.typed[(word := next(self._words)).lower()] = question
        return word

    def returns(self, scene):
        """The questions at which the words that this scene brings back were typed."""
        words = {word.lower() for word in OWN_WORD.findall(" ".join(self.said[scene]))}
        return {
            word: self.typed[word] for word in words & self.typed.keys() if self.typed[word].scene < scene
        }

    def quoted(self):
        """How often each sentence was."""
        scenes = range(1, len(self.game.pages) + 1)
        return Counter(
            word for scene in scenes for word, asked in self.returns(scene).items() if asked.kind == "text"
        )

    def answers_quoted(self):
        return len({(self.typed[word].scene, self.typed[word].key) for word in self.quoted()})

    def thread_scenes(self):
        return [scene for scene, said in self.said.items() if THREAD in " ".join(said)]


def mask_figures(typist):
    """The rules bring back the hero, the city, a number's threat, a suit's people and the roll call."""
    cast, pages = typist.game.cast, typist.game.pages
    by_rule = {
        each.name.lower()
        for each in cast.all("hero", "self", "city", "district", "threat", "villain", "ally", "enemy")
    }

    def is_personal(page):
        struck = [deed for deed in cast.done("threat") if deed.scene <= page.number]
        here = {
            each
            for deed in cast.deeds
            if deed.scene == page.number and deed.what not in ("recalled", "declined")
            for each in (deed.who, deed.where)
        }
        # Where this scene's threat struck before comes back with it.
        here |= {deed.where for deed in struck if deed.who in here}
        beyond = (
            typist.returns(page.number).keys() - by_rule - {cast[each].name.lower() for each in here if each}
        )
        return bool(beyond) or any(each in " ".join(typist.said[page.number]) for each in (GIFT, THREAD))

    again = {word for page in pages for word in typist.returns(page.number)}
    return {
        "personal": fmean(is_personal(page) for page in pages[5:]),
        "gift": fmean(GIFT in " ".join(typist.said[page.number]) for page in pages if page.kind == "danger"),
        "rescued": fmean(cast[deed.who].name.lower() in again for deed in cast.done("saved")),
    }


def spread(figures, form):
    return f"mean {fmean(figures):{form}}, least {min(figures):{form}}, most {max(figures):{form}}"
