"""Any game whose rules are in a pack. `solo.games.finding` makes one when it is named."""
