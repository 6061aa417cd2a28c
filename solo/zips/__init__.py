"""What the zips of campaigns and of packs share."""
