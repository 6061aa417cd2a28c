"""The world's way from a campaign to its map."""

from solo.campaign.manuscript import manuscript_of
from solo.pictures.emblems import _EMBLEMS, _OLD_EMBLEMS
from solo.pictures.listing import listing
from tests.support import at, first_choice, once, sit, start


def founded(campaign):
    return sit(campaign, at(1, answer=first_choice)).campaign


def picture_of(campaign):
    return campaign.picture(campaign.standing())


def test_the_map_follows_the_world_in_play_in_a_book_and_in_a_sequel(journals):
    campaign = founded(start(journals, era="old", terrain="inland"))
    before = picture_of(campaign)
    assert "A wall with gates" in listing(before, campaign.say)[1]

    district = before.districts[0].name
    campaign = once(once(campaign, "world islands").campaign, f"cast {district} kind drowned").campaign
    after = picture_of(sit(campaign, most=0, is_watched=True).campaign)
    assert after.places == before.places
    for svg in ((campaign.folder / "map.svg").read_text("utf-8"), manuscript_of(campaign).svg):
        assert "Each district is an island." in svg
        assert f"{district} (Clubs, drowned" in svg

    sequel = picture_of(founded(start(journals, name="next", follows=campaign, **campaign.world_settings())))
    assert (sequel.seed, sequel.world, sequel.districts) == (after.seed, after.world, after.districts)


def test_a_town_of_long_ago_has_no_factories(journals):
    def works_in(era):
        campaign = founded(start(journals, name=era, era=era))
        district = picture_of(campaign).districts[0].name
        return manuscript_of(once(campaign, f"cast {district} kind works").campaign).svg

    old = works_in("old")
    assert _EMBLEMS["works"] in works_in("steam")
    assert _EMBLEMS["works"] not in old
    assert _OLD_EMBLEMS["works"] in old
