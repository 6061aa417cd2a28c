"""`solo roll`."""

from typing import Annotated

import typer

from solo.errors import SoloError
from solo.games import GAMES

MAX_TIMES = 100_000


def roll(
    what: Annotated[
        list[str],
        typer.Argument(
            metavar="DICE|TABLE", help="Dice such as 2d6+1, d66 or 4d6kh3, or a table such as places."
        ),
    ],
    pack: Annotated[
        list[str] | None, typer.Option("--pack", metavar="PACK", help="Use this pack too. May be repeated.")
    ] = None,
    times: Annotated[int, typer.Option("--times", "-n", help="How many results.")] = 1,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same results.")] = None,
) -> None:
    """Roll dice, or on a table. One result a line."""
    from collections import Counter
    from itertools import islice
    from random import Random

    from solo.dice import is_dice
    from solo.packs.rolls import rolls_of
    from solo.packs.stack import Stack, load_library

    if not 1 <= times <= MAX_TIMES:
        raise SoloError(f"--times takes a number from 1 to {MAX_TIMES:,}.")
    typed = " ".join(what)
    stack = Stack({}) if is_dice(typed) and not pack else load_library(GAMES, None, pack or ())
    for warning in stack.warnings:
        typer.echo(warning, err=True)
    for result in islice(rolls_of(typed, stack.library, Random(seed), Counter()), times):
        typer.echo(result)
