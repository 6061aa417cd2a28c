name: Core
description: Names, places, threats and people for all three games, and the words that the table itself says.
license: MIT
