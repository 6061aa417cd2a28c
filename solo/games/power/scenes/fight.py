"""Picking a fight: with whom, where, and for what."""

from collections import Counter
from dataclasses import dataclass, field
from typing import get_args

from msgspec import structs

from solo.engine.questions import Choice
from solo.games.power.aspect_slots import PLAN, about, category, is_motto, spoken
from solo.games.power.records import Fight, FightKind
from solo.games.power.rules.aspects import DEVASTATED, GM, HERO, TRANSFORMED, UNPRIMED
from solo.games.power.rules.view import view_of
from solo.games.power.scenes.directing import ask_where, ask_with_whom, own_place, unrepeated
from solo.games.power.scenes.pencils import Sketch
from solo.games.power.scenes.plot import PlanStep
from solo.games.power.scenes.showing import for_menu
from solo.games.power.scenes.stage import Stage
from solo.games.power.scenes.stakes import Stakes, ask_stakes, state_stakes
from solo.story.cast import Entry
from solo.story.typed import parse_entry

# The deed that says what kind of fight a scene had.
_FOUGHT = "fought"


@dataclass
class Bout:
    kind: FightKind
    foe: Entry
    # Whom or what the hero's stakes are about.
    subject: Entry
    # Who has come with him.
    companion: Entry | None = None
    his_stakes: Stakes = field(default_factory=Stakes)
    her_stakes: Sketch | None = None

    @property
    def is_duel(self) -> bool:
        """The villain is there in person."""
        return self.kind in ("villain", "rescue")


def pick_her_fight(stage: Stage, step: PlanStep) -> Bout:
    """The kind that has been seen least, but the villain herself if this page could end the story."""
    table, board, fought = stage.table, stage.board, stage.table.cast.done(_FOUGHT)
    # Her people and his take their turns.
    times = Counter(deed.who for deed in fought)
    foes = {
        kind: min(able, key=lambda each: times[each.id])
        for kind, able in (
            ("villain", [stage.villain]),
            ("crew", stage.in_play(GM, "relationship")),
            ("disaster", [stage.villain]),
            ("quarrel", stage.in_play(HERO, "relationship")),
        )
        if able
    }
    stocked = {each.kind for each in table.records("power.fights", Fight) if each.picker == GM}
    kinds = [] if view_of(board, GM).could_end else [kind for kind in foes if kind in stocked]
    wanted = min(kinds, key=[deed.detail for deed in fought].count, default="villain")
    fight = _stock(stage, GM, wanted, foes[wanted])
    kind = fight.kind if fight.kind in foes else "villain"
    bout = Bout(kind, foes[kind], stage.villain)
    if kind == "disaster":
        name = _part(stage, fight, "foe") or table.words("power.disaster.idea")
        bout.foe = parse_entry(name, "threat", table.library)
    # An opening that names its ground can be set wherever the player says.
    ground: Entry | str = _part(stage, fight, "ground") or table.words("power.where.idea")
    if "{ground}" in fight.text:
        ground, _ = ask_where(table, "power.where.hers", bout.subject, own_place(table), str(ground))
    _set(stage, bout, ground, fight)
    step.tell()
    _open(stage, bout, fight)
    return bout


def pick_his_fight(stage: Stage) -> Bout:
    """The player says against what, where and with whom. Taking every suggestion takes a stock opening."""
    table = stage.table
    bout = _ask_against(stage)
    fight = _stock(stage, HERO, bout.kind, bout.foe)
    is_stock = (fight.picker, fight.kind) == (HERO, bout.kind)
    if bout.kind == "disaster":
        stock = (is_stock and _part(stage, fight, "foe")) or table.words("power.disaster.idea")
        name = table.name("power.disaster", ideas="power.disaster.idea", suggestion=stock)
        bout.foe, is_stock = parse_entry(name, "threat", table.library), is_stock and name == stock
    table.mention(foe=bout.foe)
    # The villain's own ground is nowhere that the hero's life is lived.
    is_away = bout.kind == "rescue" or category(bout.subject) == PLAN
    known = own_place(table, bout.subject, is_strict=is_away)
    ground = (is_stock and _part(stage, fight, "ground")) or table.words("power.fight.ground")
    place, is_stock_place = ask_where(table, "power.where.fight", bout.subject, known, ground)
    bout.companion = ask_with_whom(table, "power.whom.fight")
    if bout.companion and bout.companion.id == bout.foe.id:
        bout.companion = None
    kept = fight if is_stock and is_stock_place and not bout.companion else None
    _set(stage, bout, place, kept)
    _open(stage, bout, kept)
    return bout


def _ask_against(stage: Stage) -> Bout:
    """The captive strife aspect comes first, and then the Plan."""
    table, board = stage.table, stage.board
    bouts: dict[str, Bout] = {}
    for at, aspect in sorted(
        enumerate(board.aspects), key=lambda each: (not each[1].is_key, each[1].owner == GM)
    ):
        entry = stage.entry(at)
        if aspect.is_captive and aspect.level < TRANSFORMED:
            bouts[f"rescue {at + 1}"] = Bout("rescue", stage.villain, entry)
        elif aspect.owner == GM and UNPRIMED < aspect.level < DEVASTATED:
            is_crew = category(entry) == "relationship"
            kind = "crew" if is_crew else PLAN if aspect.is_key else "means"
            bouts[f"{kind} {at + 1}"] = (
                Bout("crew", entry, entry) if is_crew else Bout("villain", stage.villain, entry)
            )
    bouts["disaster"] = Bout("disaster", stage.villain, table.cast[board.plan.id])
    for number, dear in enumerate(stage.in_play(HERO, "relationship"), 1):
        bouts[f"quarrel {number}"] = Bout("quarrel", dear, dear)
    choices = [
        Choice(
            value,
            table.words(
                f"power.against.{value.split()[0]}",
                aspect=for_menu(bout.subject),
                is_motivation=is_motto(bout.subject),
            ),
        )
        for value, bout in bouts.items()
    ]
    bout = bouts[table.choose("power.against", choices)]
    stage.aim = next(at for at, aspect in enumerate(board.aspects) if aspect.id == bout.subject.id)
    table.mention(**about(bout.subject))
    if is_motto(bout.subject):
        table.mention(aspect=stage.as_thing(bout.subject))
    return bout


def _stock(stage: Stage, picker: str, kind: str, foe: Entry) -> Fight:
    _mention_foe(stage, kind, foe)
    # The opening is tried with a ground that is not known yet.
    slots = stage.at_large() | {"ground": "here"}
    return stage.table.pick(
        "power.fights", Fight, lambda each: (each.picker, each.kind) == (picker, kind), **slots
    )


def _mention_foe(stage: Stage, kind: str, foe: Entry) -> Entry:
    is_many = foe.data.get("type") == "minions" and foe.pronouns == "they"
    foe = structs.replace(spoken(foe) if foe.role == "aspect" else foe, is_plural=foe.is_plural or is_many)
    stage.table.mention(
        foe=foe, **{f"is_{each}": each == kind for each in get_args(FightKind) if each != "villain"}
    )
    return foe


def _part(stage: Stage, fight: Fight | None, name: str) -> str:
    words = getattr(fight, name, "")
    return words and stage.table.vary(name, [words], **stage.at_large())


def _set(stage: Stage, bout: Bout, ground: Entry | str, fight: Fight | None) -> None:
    table = stage.table
    bout.foe = _mention_foe(stage, bout.kind, bout.foe)
    table.mention(ground=ground, person=bout.companion, is_duel=bout.is_duel)
    for name in ("device", "ward"):
        # Our own rows name neither, but a pack's may in any fight.
        table.mention(**{name: _part(stage, fight, name) or table.words(f"power.fight.{name}")})
    table.cast.remember(_FOUGHT, table.cast.get(bout.foe.id), detail="villain" if bout.is_duel else bout.kind)


def _open(stage: Stage, bout: Bout, fight: Fight | None) -> None:
    """The opening and both sets of stakes: the stock fight's, or else plain ones."""
    table = stage.table
    # Her stakes can be redrawn after the need has stood aside.
    slots = stage.at_large() | {"need": table.mentioned["need"]}
    stage.pencils.sketch(
        "narration", None, first=_part(stage, fight, "text") or table.words("power.fight.set")
    )
    table.page.title = _part(stage, fight, "title") or unrepeated(
        table, table.words("power.fight.title"), "ground"
    )
    bout.her_stakes = stage.pencils.sketch(
        "tell",
        lambda: table.words("power.fight.lose", **slots),
        table.say("power.stakes.gm"),
        first=_part(stage, fight, "lose"),
    )
    bout.his_stakes = ask_stakes(stage, "power.stakes.fight", "power.fight.win", _part(stage, fight, "win"))
    state_stakes(stage, "hero", bout.his_stakes)
