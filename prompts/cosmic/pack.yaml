name: Cosmic
description: Bright, vast and hopeful. A city among the stars. For all three games.
license: MIT, except mask.yaml, which is CC BY-SA 4.0
