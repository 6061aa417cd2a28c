"""The cast is the player's: a known name is the same person, and what they say of anyone holds."""

import json

import pytest

from solo.campaign.campaign import Campaign
from solo.games import GAMES
from solo.story.cast import PEOPLE, Cast, Entry
from solo.story.typed import as_described, parse_entry
from solo.words.library import Row
from solo.words.wording import Wording
from tests.remembering import library_of
from tests.support import at, first_choice, once, sit, solo, start, up_to

LIM = "Madam Lim (she/her), the moneylender"


class Story:
    """A game of Mask with a real deck, so that a test says which card comes next."""

    def __init__(self, journals, answers=None, **settings):
        self.campaign = start(journals, cards="own", dice="own", **settings)
        sit(self.campaign, up_to("mask.own.draw.location", answers))

    def scene(self, card, die="5", **answers):
        """An answer is named by the end of its key."""
        number = Campaign(self.campaign.folder).history.open_scene

        def answer(question):
            name = question.key.partition("#")[0].rpartition(".")[2]
            given = {"card": card, "dice": die * question.count}.get(question.kind) or answers.get(name)
            return at(number + 1, "card", lambda _: given or first_choice(question))(question)

        self.bot = sit(self.campaign, answer)
        self.said = " ".join(each.text for each in [*self.bot.beats, *self.bot.questions])
        return self

    def use(self, *commands):
        bot = once(self.campaign, *commands)
        assert not bot.shown("error")
        return " ".join(beat.text for beat in bot.beats)

    @property
    def table(self):
        return Campaign(self.campaign.folder).standing()

    @property
    def cast(self):
        return self.table.cast

    @property
    def sheet(self):
        Campaign(self.campaign.folder).tidy()
        return (self.campaign.folder / "sheet.md").read_text(encoding="utf-8")

    @property
    def journal(self):
        return Campaign(self.campaign.folder).text()

    def called(self, word):
        return [entry for entry in self.cast.entries.values() if word in entry.name]


@pytest.fixture
def story(journals):
    return Story(journals)


@pytest.mark.parametrize(
    ("line", "role", "parsed"),
    [
        ("Joe Bell (He/Him), a cabbie.", "person", ("Joe Bell", "he", "a cabbie", "Joe")),
        ("Joe, a cabbie (he/him)", "person", ("Joe", "he", "a cabbie", "")),
        ("my brother Artur (he/him), a pilot", "person", ("Artur", "he", "my brother, a pilot", "")),
        ("Annis's baby (she/her)", "person", ("Annis's baby", "she", "", "")),
        ("The old mill.", "place", ("The old mill", "", "", "")),
        ("Joe Bell Jr.", "person", ("Joe Bell Jr.", "", "", "Joe")),
        ("Joe - cabbie", "person", ("Joe", "", "cabbie", "")),
        ("Joe (he) my cabbie", "person", ("Joe", "he", "my cabbie", "")),
        ("Smith, Jr (retired)", "person", ("Smith, Jr (retired)", "", "", "")),
        ("Teacher Nurhaida (she/her)", "person", ("Teacher Nurhaida", "she", "", "")),
        (
            "Tycho Under, a farm colony on the Moon",
            "city",
            ("Tycho Under", "", "a farm colony on the Moon", ""),
        ),
        ("the small mask, Dob's", "thing", ("the small mask", "", "Dob's", "")),
        ("the baths, after hours", "place", ("the baths, after hours", "", "", "")),
    ],
)
def test_what_is_typed(line, role, parsed):
    entry = parse_entry(line, role, library_of("mask"))
    assert (entry.name, entry.pronouns, entry.note, entry.short) == parsed


@pytest.mark.parametrize("card", ["2C", "JD", "QH"])
@pytest.mark.parametrize("typed", ["Madam Lim", "madam lim", "Lim"])
def test_a_known_name_is_the_same_person_as_described(story, card, typed):
    story.scene("AS", who=LIM).scene(card, who=typed)
    (lim,) = story.called("Lim")
    assert (lim.note, lim.pronouns, lim.suits_as("confidante")) == ("the moneylender", "she", ["S"])
    assert story.table.game.view(story.table.state, story.cast)["allies"] == [
        {"name": "Madam Lim", "suit": "D"}
    ] * (card == "JD")


@pytest.mark.parametrize(
    ("line", "role", "is_plural"),
    [
        ("the Moths", "hero", True),
        ("the Salt Pans", "district", True),
        ("the Punctual Men", "person", True),
        ("the Okafor children", "person", True),
        ("the Omen", "person", False),
        ("the Countess", "person", False),
        ("the Scissors (he/him)", "person", False),
        ("the house on Stilts", "place", False),
        ("the Dog and Duck", "place", False),
    ],
)
def test_which_names_are_plural(line, role, is_plural):
    assert parse_entry(line, role, library_of("mask")).is_plural == is_plural


@pytest.mark.parametrize(
    ("note", "is_gone"),
    [
        ("my brother, lost at sea", True),
        ("who died in May", True),
        ("who buried two husbands", False),
        ("who killed my father", False),
        ("a lost tourist", False),
    ],
)
def test_which_descriptions_say_that_someone_is_gone(note, is_gone):
    assert as_described(Entry("", "person", "Col", note=note), library_of("mask")).is_away == is_gone


def test_a_short_name_is_that_person_and_other_pronouns_are_someone_else(story):
    story.scene("2C", who="Hadji Musa (he/him)").scene("3C", who="Hadji").scene("4C", who="Hadji (she/her)")
    assert [(each.name, each.note) for each in story.called("Hadji")] == [("Hadji Musa", ""), ("Hadji", "")]
    assert len(story.cast.done("saved")) == 3


def test_only_a_suggestion_that_is_taken_brings_a_description(story):
    story.scene("2C")
    offered = next(
        question.suggestion for question in story.bot.questions if question.key == "mask.danger.who"
    )
    story.scene("3C", who="Pim")
    taken, typed = story.cast.all("bystander")
    assert offered.endswith(f", {taken.note}")
    assert (bool(taken.note), typed.note) == (True, "")
    assert "Pim" in " ".join(beat.text for beat in story.bot.shown("narration"))


def test_the_known_are_on_offer_and_are_often_the_suggestion(journals):
    bot = sit(start(journals), first_choice)
    for ending in (".who", ".place"):
        asked = [each for each in bot.questions if each.key.endswith(ending) and each.scene > 8]
        again = [
            each for each in asked if each.suggestion.partition(" (")[0] in bot.known[each.scene, each.key]
        ]
        assert 0.2 < len(again) / len(asked) < 0.7


def test_the_hero_and_the_villain_are_typed_as_anyone_is(journals):
    ines = "Ines Carvalho (she/her), a night pilot"
    story = Story(journals, {"safety.ready": "full", "mask.origin.self": ines})
    story.scene("JOKER", name="Rook (he/him), a tax farmer")
    found = [story.cast.latest(role) for role in ("self", "villain")]
    assert [(each.name, each.pronouns, each.note) for each in found] == [
        ("Ines Carvalho", "she", "a night pilot"),
        ("Rook", "he", "a tax farmer"),
    ]
    assert story.cast.latest("hero").pronouns == "she"


def test_a_gift_in_the_first_person_is_quoted(journals):
    gift = "holding water still for as long as I can hold my breath"
    assert f"“{gift}”" in Story(journals, {"safety.ready": "full", "mask.origin.power": gift}).journal


def test_a_stranger_does_not_take_a_given_name_from_the_cast(journals):
    def first_bystander(name, *commands):
        campaign = sit(start(journals, "crisis", name), at(2, "choice", first_choice)).campaign
        once(campaign, *commands)
        return next(each for each in sit(campaign).campaign.standing().cast.all("bystander") if each.short)

    given = first_bystander("alone").short
    assert first_bystander("twin", f"add person {given}, my drowned twin").short != given


def test_crisis_reads_a_person_as_mask_does(journals):
    campaign = sit(
        start(journals, "crisis"), up_to("origin.unfinished", {"crisis.loved": "Joe (he/him), a cabbie"})
    ).campaign
    joe = campaign.standing().cast.latest("loved")
    assert (joe.name, joe.pronouns, joe.note) == ("Joe", "he", "a cabbie")


def test_power_parts_a_name_from_its_note_and_plurals_agree(journals):
    answers = {"power.origin.who": "own", "power.make.hero": "Forty thousand bees"}
    answers |= {"power.make.city": "Tycho Under, a farm colony on the Moon"}
    bot = sit(start(journals, "power"), up_to("", answers))
    said = " ".join(each.text for each in [*bot.beats, *bot.questions])
    assert "bees are" in said
    assert [
        wrong for wrong in ("bees is ", "bees has ", "bees does ", "Under, a farm") if wrong in said
    ] == []


@pytest.mark.parametrize(
    ("row", "said"),
    [
        ("{Hero} is late, and {hero} never hurries.", "Bees are late, and bees never hurry."),
        ("{Hero} has seen {hero.them}, and knows the signs.", "Bees have seen them, and know the signs."),
        ("{Hero} waits, and things get worse.", "Bees wait, and things get worse."),
        ("{Hero} waits. A dog barks, and runs out.", "Bees wait. A dog barks, and runs out."),
        ("What does {hero} want? {Hero} watches.", "What do bees want? Bees watch."),
        ("{Hero} cannot help {hero.themself}.", "Bees cannot help themselves."),
        ("The name of {hero} is known. It is {hero}.", "The name of bees is known. It is bees."),
        ("{Hero}'s luck holds; give {hero} this.", "Bees' luck holds; give bees this."),
    ],
)
def test_a_verb_agrees_with_a_plural_name(row, said):
    assert Wording({}, {"hero": Entry("1", "hero", "bees", is_plural=True)}).say([Row(row)]).text == said


@pytest.mark.parametrize(("who", "is_offered"), [("Nia", False), ("Huw", True)])
def test_an_ally_in_danger_is_not_her_own_help(story, who, is_offered):
    story.scene("JC", who="Nia (she/her)").scene("KC", who="Judge Rook").scene("2C", die="1", who=who)
    keys = {question.key for question in story.bot.questions}
    assert ("mask.rescue" in keys, "mask.sacrifice" in keys) == (is_offered, is_offered)


def test_an_enemy_who_is_shut_away_stays_so(story):
    story.scene("KC", who="Judge Rook (she/her)").use("cast Rook shut away")
    assert "~~Judge Rook~~" in story.sheet
    assert "Shut away" in story.sheet
    assert story.scene("2C").bot.shown("roll")[0].data["modifiers"]["enemy"] == 0
    assert not [beat for beat in story.bot.shown("narration") if "Rook" in beat.text]
    story.use("cast Rook here")
    assert story.scene("3C").bot.shown("roll")[0].data["modifiers"]["enemy"] == -1


def test_a_change_in_mid_scene_never_takes_back_a_roll(story):
    story.scene("KC", who="Rook")
    sit(
        story.campaign,
        lambda q: {"card": "2C", "dice": "5" * q.count}.get(q.kind) or up_to("mask.danger.after")(q),
    )
    bot = once(story.campaign, "cast Rook gone")
    assert [question.key for question in bot.questions] == ["mask.danger.after"] * 2


def test_a_threat_typed_with_pronouns_is_someone(story):
    story.scene("2C", threat="Agent Crake (he/him), the land agent").scene("3C", threat="Fire, the third.")
    assert [(each.name, each.pronouns) for each in story.cast.all("threat")[-2:]] == [
        ("Agent Crake", "he"),
        ("Fire, the third", ""),
    ]


def test_a_place_is_put_on_the_map_once(story):
    story.scene("2C", place="the fish steps").scene("3C", place="Fish Steps").scene(
        "4D", place="the fish steps"
    )
    assert len(story.called("steps")) == story.journal.count("On the map:** the fish steps") == 1


def test_a_king_met_twice_has_one_crown():
    cast = Cast()
    cast.add("city", "Here", data={"seed": 1})
    king, hall = cast.add("enemy", "Rook", suit="C"), cast.add("place", "the hall", suit="C")
    cast.remember("enemy", king, hall), cast.remember("enemy", king, hall)
    game = GAMES["mask"]
    state = game.begin(dict.fromkeys(("ones", "losing", "injuries", "failure", "mastermind"), ""))
    assert game.picture(state, cast, None).places[0].marks == ("enemy",)


def test_two_places_become_one_when_one_takes_the_others_name(journals):
    story = Story(journals, {"safety.ready": "full", "mask.origin.home": "the lepa Salamat"})
    story.scene("2C", place="lepa salamat").scene("3C", place="the old boat")
    assert solo("rename", "test", "the old boat", "the lepa Salamat").returncode == 0
    (home,) = story.cast.all("home", "place")
    assert (home.role, {deed.where for deed in story.cast.done("saved")}) == ("home", {home.id})


def test_two_people_are_merged_with_all_that_they_did(story):
    story.scene("2C", who="the boy").scene("JD", who="Dob (he/him), my deckhand").use(
        "cast the boy merge Dob"
    )
    view = story.table.game.view(story.table.state, story.cast)
    assert (view["saved"], view["allies"], story.called("boy")) == (
        ["Dob"],
        [{"name": "Dob", "suit": "D"}],
        [],
    )
    assert story.scene("3C", who="the boy").cast.done("saved")[-1].who == story.called("Dob")[0].id


def test_a_rename_can_change_only_the_description(story):
    story.scene("2C", who="Dob")
    assert solo("rename", "test", "Dob", "Dob (he/him), my deckhand").returncode == 0
    assert [(each.name, each.pronouns, each.note) for each in story.called("Dob")] == [
        ("Dob", "he", "my deckhand")
    ]


def test_a_surname_finds_the_person_and_not_their_shop(story):
    story.use("add person Madam Lim (she/her)", "add place Madam Lim's shop", "cast Lim knows")
    assert [each.standing for each in story.called("Lim")] == [("knows the secret",), ()]


def test_a_friend_who_is_gone_is_not_crossed_out(story):
    story.use("add person Jalil (he/him), my drowned brother")
    assert "**Jalil**" in story.sheet


def test_the_short_name_is_shown_and_can_be_set(story):
    assert "Zhao for short" in story.scene("2C", who="Zhao Cui (she/her)").said
    story.use("cast Zhao Cui short Cui")
    assert "Cui for short" in solo("cast").stdout
    assert story.scene("3C", who="Cui").cast.done("saved")[-1].who == story.called("Zhao Cui")[0].id


def test_someone_described_as_drowned_is_not_sent_into_danger(journals):
    answers = {"origin.matters": "Jalil (he/him), my drowned brother"}
    bot = sit(start(journals, length="half"), up_to("", answers))
    assert not [each for each in bot.questions if "Jalil" in each.suggestion]
    assert len([each for each in bot.questions if each.kind == "text" and "Jalil" in each.text]) >= 2


@pytest.mark.parametrize("game", GAMES)
def test_additions_are_saved_at_once_outlive_undo_and_reach_the_sheet_the_book_and_a_sequel(journals, game):
    campaign = sit(start(journals, game), at(3)).campaign
    added = (
        "person Joe (he/him), a cabbie",
        "place the island",
        "thing the bell, a cracked one",
        "thread the debt",
    )
    once(campaign, *(f"add {each}" for each in added), "cast Joe name Joseph", "cast Joseph knows")
    ids = set(Campaign(campaign.folder).standing().cast.entries)
    for _ in range(3):
        Campaign(campaign.folder).undo()
    campaign = sit(campaign, at(5)).campaign
    assert ids <= set(campaign.standing().cast.entries)
    listed = {each["name"]: each for each in json.loads(solo("cast", "--json").stdout)}
    assert {"note": "a cabbie", "standing": ["knows the secret"]}.items() <= listed["Joseph"].items()
    assert (listed["the debt"]["role"], listed["the debt"]["scenes"][0]) == ("thread", 3)
    assert solo("export").returncode == 0
    book, sheet = (
        next(campaign.folder.glob(name)).read_text(encoding="utf-8") for name in ("exports/*.md", "sheet.md")
    )
    assert all(words in book for words in ("Joseph", "Knows the secret", "The bell"))
    assert all(words in sheet.lower() for words in ("joseph", "the island", "the debt"))
    sequel = sit(
        start(journals, "mask", "next", follows=campaign), up_to("", {"mask.danger.who": "Joseph"}), most=30
    )
    joe = sequel.campaign.standing().cast.named("Joseph", *PEOPLE)
    assert (joe.id in ids, joe.note, joe.knows) == (True, "a cabbie", True)


@pytest.mark.parametrize(
    ("command", "cure"),
    [
        ("cast Madam Lin gone", "Did you mean Madam Lim"),
        ("cast Madam Lim prounouns he", "pronouns"),
        ("cast Lim pronouns hee", "she, he"),
        ("cast Lim standing asleep", "shut away"),
        ("cast Lim merge Lim", "cannot be merged"),
        ("cast Lim name", "needs some text"),
        ("add persn Joe", "person, place, thing or thread"),
        ("add person " + "x" * 10_001, "10,000"),
        ("close the debt", "No thread is open"),
    ],
    ids=range(9),
)
def test_a_slip_changes_nothing_and_says_what_would_work(story, command, cure):
    before = story.scene("AS", who=LIM).cast.entries
    assert cure in once(story.campaign, command).shown("error")[0].text
    assert story.cast.entries == before


def test_a_name_that_is_nearly_known_says_how_to_mend_it(story):
    story.scene("AS", who=LIM).scene("2C", who="Madam Lin")
    assert "/cast Madam Lin merge Madam Lim" in story.said


def test_a_sentence_or_a_digit_typed_as_a_name_says_how_to_take_it_back(story):
    assert "If it is not one, undo" in story.scene("2C", who="I sew the split debt sticks whole").said
    assert "I take “1” as a name" in story.scene("4C", place="1").said
    assert "undo" not in story.scene("3C", who="Dob, who sews the split debt sticks whole").said


def test_the_command_adds_and_changes(story):
    assert solo("cast", "--add", "thread the rope", "--change", "the rope closed").returncode == 0
    assert "~~The rope~~" in story.sheet
    refused = solo("cast", "--change", "nobody gone")
    assert (refused.returncode, "Traceback" in refused.stderr) == (1, False)


def test_a_name_that_keeps_turning_up_is_offered_once_and_no_question_is_added(story):
    prose = {
        "before": "Then Dob laughed, as in February. Nobody else did.",
        "after": "Dob rowed. Nobody spoke. %%Ask Zed%% Zed.",
    }
    told = []
    for card in ("2C", "3C", "4C"):
        story.scene(card, **prose | {"after": prose["after"].removesuffix(" Zed.")})
        told += [beat.text for beat in story.bot.shown("tell") if "turning up" in beat.text]
        assert len([each for each in story.bot.questions if each.kind == "text"]) == 2
    assert [text.split()[0] for text in told] == ["Dob"]
    story.use("add person")
    assert story.called("Dob")


def test_every_game_records_the_same_deeds(journals):
    for game in GAMES:
        cast = sit(start(journals, game, game, seed=2), first_choice).campaign.standing().cast
        fated = [entry for entry in cast.entries.values() if entry.status]
        assert fated
        assert all(entry.id in {deed.who for deed in cast.done(entry.status)} for entry in fated)


def test_the_villain_stays_the_villain_whatever_else_they_become(story):
    story.scene("JOKER", name="Rook").use("cast Rook gone")
    story.scene("2C").scene("JD", who="Rook").scene("JOKER")
    assert [(each.role, each.status) for each in story.called("Rook")] == [("villain", "toppled")]


def test_a_rename_reaches_other_peoples_descriptions(journals):
    campaign = sit(start(journals, "crisis"), at(2, "text", up_to("", {"crisis.hero": "Stopgap"}))).campaign
    once(campaign, "cast Stopgap name the Darner")
    assert Campaign(campaign.folder).standing().cast.latest("self").note == "the person behind the Darner"
