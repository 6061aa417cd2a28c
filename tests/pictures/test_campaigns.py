"""The world's way from a campaign to its map."""

from solo.cli.export import source_of
from tests.support import once, sit, start


def drawn(campaign):
    return (campaign.folder / "map.svg").read_text("utf-8")


def test_the_map_follows_the_world_in_play_in_a_book_and_in_a_sequel(journals):
    campaign = sit(start(journals, era="old", terrain="inland"), most=8).campaign
    before = campaign.picture(campaign.standing())
    assert "A wall with gates" in drawn(campaign)

    district = before.districts[0].name
    campaign = once(campaign, "world islands").campaign
    campaign = once(campaign, f"cast {district} kind drowned").campaign
    assert campaign.picture(campaign.standing()).places == before.places
    sequel = sit(
        start(journals, name="sequel", follows=campaign, **campaign.world_settings()), most=8
    ).campaign
    for svg in (drawn(campaign), source_of(campaign, may_reuse_map=True).svg, drawn(sequel)):
        assert "Each district is an island." in svg
        assert f"{district} (Clubs, drowned" in svg
