name: Anyone Can Wear the Mask
description: The questions, rules and narration of Anyone Can Wear the Mask.
credit: After the game by Jeff Stormer, which is based on Beyond the Rift by Dee Pennyway.
license: CC BY-SA 4.0
