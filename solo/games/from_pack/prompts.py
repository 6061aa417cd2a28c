"""Playing a prompt: reading it out, taking its steps, and asking its question."""

from functools import partial

from msgspec import structs

from solo.engine.page import Beat
from solo.games.from_pack import dealing
from solo.games.from_pack.stage import Stage
from solo.packs.rules.shape import Visit
from solo.packs.rules.sources import CARDS, CHOICE, ORDER, SHUFFLE, cards_meant
from solo.text import one_line, shortened
from solo.words.library import Row

# Of an earlier answer, when it is shown again.
_RECALLED = 700
# In characters. A longer prompt goes under its card.
_BESIDE_CARD = 300
_KEY = "game.prompt"


def take(stage: Stage, name: str, is_asked: bool) -> None:
    """Draws until a prompt is played: one may be passed, or may not suit this story."""
    while not stage.is_over and (address := dealing.come_up(stage, name)):
        stage.state.count(name, "drawn")
        if _Turn(stage, name, address).play(is_asked):
            return
        stage.spend()


def put_back(stage: Stage, name: str, cards: str, is_all: bool) -> None:
    """All of them, or the last that was drawn, or the last of these cards."""
    drawn = stage.state.drawn.get(name, [])
    found = [card for card in drawn if not cards or card in cards_meant(cards)]
    if found:
        stage.state.drawn[name] = [] if is_all else [card for card in drawn if card != found[-1]]
        dealing.tell_of_return(stage, name, "" if is_all else found[-1])


class _Turn:
    """One card or roll. A card may have a prompt for its suit and another for its rank: the last one asks."""

    def __init__(self, stage: Stage, name: str, address: str) -> None:
        self.stage, self.table, self.state = stage, stage.table, stage.state
        self.name, self.address, self.deck = name, address, stage.book.decks[name]
        *self.others, self.index = self.deck.at[address]
        self.prompt, self.key = self.deck.prompts[self.index], f"{name}/{self.index}"
        earlier, visits = self.state.visits.get(self.key, 0), self.prompt.again
        if visits or self.deck.source.again:
            self.state.visits[self.key] = earlier + 1
        self.is_again = earlier > 0
        # With no words of its own left for this visit, it asks about the last answer.
        self.is_twist = earlier > len(visits) and bool(self.deck.source.again)
        self.visit: Visit = self.prompt
        if self.is_twist:
            self.visit = Visit(self.prompt.text, ask=self.prompt.ask)
        elif self.is_again:
            self.visit = visits[min(earlier, len(visits)) - 1]

    def play(self, is_asked: bool) -> bool:
        """Whether it was played, and not passed."""
        stage, table, deck, visit = self.stage, self.table, self.deck, self.visit
        text = self._read_text(visit.text, self.index)
        is_barred = not text and not table.is_quiet
        if is_barred and deck.way in (SHUFFLE, ORDER) and self.address not in deck.pins.values():
            return False
        title = "" if is_barred else self._read("title", visit.title or self.prompt.title, may_strike=False)
        ask = partial(self._read, "ask", "" if is_barred else visit.ask)
        texts = [self._read_text(deck.prompts[index].text, index) for index in self.others]
        if not is_asked:
            texts += [table.say("game.instead.card") if is_barred else text, ask()]
        elif visit.ask:
            texts.append(text)
        told = self._show(title, list(filter(None, texts)))
        prompts = [*(deck.prompts[index] for index in self.others), visit]
        stage.run(stage, [*(step for each in prompts for step in each.do), *deck.usual_steps(self.address)])
        if is_asked:
            # Its steps have been taken by now, so that it can name what was gained or lost.
            if not self._ask(ask() if visit.ask else text) and deck.source.passing and not stage.is_over:
                table.page.beats[:] = [beat for beat in table.page.beats if id(beat) not in told]
                return False
            is_old_title = title and self.is_again and not visit.title
            stage.entitle(table.say("game.again.title", title=title) if is_old_title else title)
        again = deck.source.again if self.is_again else []
        stage.run(stage, [*(step for each in prompts for step in each.then), *again])
        return True

    def _read_text(self, text: str, index: int) -> str:
        """With its row's tags and conditions."""
        row = structs.replace(self.stage.book.tables[self.name][index], text=text, weight=1, fields={})
        return self.table.recite(f"{self.name}/{index}", row)

    def _read(self, field: str, text: str, may_strike: bool = True) -> str:
        return self.table.recite(f"{self.key}/{field}", Row(text), may_strike) if text else ""

    def _show(self, title: str, texts: list[str]) -> set[int]:
        """Returns the ids of the beats."""
        table, way, first = self.table, self.deck.way, len(self.table.page.beats)
        if way == CARDS and not title and len(" ".join(texts)) <= _BESIDE_CARD:
            title, texts = one_line(" ".join(texts)), []
        dealing.show_card(self.stage, self.name, self.address, title)
        # A choice with no title was offered by its text, which has just been read.
        if way != CHOICE or title or self.visit.ask:
            self.stage.narrate("\n\n".join(texts))
        return set(map(id, table.page.beats[first:]))

    def _ask(self, question: str) -> bool:
        """Whether it was answered."""
        stage, table = self.stage, self.table
        wording, has_earlier = _KEY, self.is_again and self._show_earlier()
        if not question:
            wording = "game.instead"
        elif self.is_twist:
            wording = "game.again" if has_earlier else "game.again.unanswered"
        prose = table.write(
            wording,
            key=_KEY,
            is_essential=True,
            ideas=stage.ideas_for(wording),
            first_idea=self._read("idea", self.visit.idea if question else "", may_strike=False),
            typed=question,
        )
        stage.has_asked = True
        if prose and self.key in self.state.visits:
            answer = next(each for each in reversed(table.cast.answers) if each.key.startswith(_KEY))
            self.state.answers[self.key] = (answer.scene, answer.key)
        return bool(prose) or table.is_quiet

    def _show_earlier(self) -> bool:
        """As it now stands, since the player may have revised it."""
        table, at = self.table, self.state.answers.get(self.key)
        answer = next(
            (each for each in table.cast.answers if (each.scene, each.key) == at and each.text), None
        )
        if answer:
            text = shortened(table.cast.respell(answer.text, answer.renames), _RECALLED)
            # After a Twist, the question would only quote the one before it.
            asked = answer.question if self.state.visits[self.key] == 2 or not self.is_twist else None
            table.show(Beat("tell", table.say("game.again.wrote", title=asked, typed=text)))
        return bool(answer)
