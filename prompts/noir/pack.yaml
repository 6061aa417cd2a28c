name: Noir
description: Rain-soaked and wry. Everybody owes somebody. For all three games.
license: MIT, except mask.yaml, which is CC BY-SA 4.0
