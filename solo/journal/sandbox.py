"""Limits for templates that may have come from someone else.

Jinja's sandbox keeps a template away from files and code. It does not keep one from filling the memory or
running for ever, so those are watched here.
"""

import sys
import time
import tracemalloc
from collections.abc import Callable, Iterable
from types import FrameType
from typing import Any

from jinja2 import pass_eval_context
from jinja2.exceptions import SecurityError
from jinja2.filters import do_replace, sync_do_join
from jinja2.nodes import EvalContext
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment

MAX_SECONDS = 10
MAX_BYTES = 200_000_000
MAX_REPEAT = 1_000_000

# Each of these makes as much as a number tells it to, in one step that cannot be interrupted.
_SWELLING_FILTERS = ("batch", "center", "format", "indent", "slice", "tojson", "round", "urlize", "wordwrap")
_SWELLING_METHODS = (
    "center",
    "expandtabs",
    "format",
    "format_map",
    "ljust",
    "rjust",
    "to_bytes",
    "zfill",
    "join",
    "replace",
    "translate",
)


class Runaway(SecurityError):
    """Too slow to be given a second try."""


class Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset(("*", "**", "%"))

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        del self.globals["lipsum"]
        for name in _SWELLING_FILTERS:
            del self.filters[name]
        self.filters |= {"join": _join, "replace": _replace}

    def getattr(self, obj: Any, attribute: str) -> Any:
        if attribute in _SWELLING_METHODS and isinstance(obj, str | bytes | int):
            raise SecurityError(f"a template cannot use {attribute}")
        return super().getattr(obj, attribute)

    def getitem(self, obj: Any, argument: Any) -> Any:
        is_method = isinstance(obj, str | bytes | int) and isinstance(argument, str)
        return self.getattr(obj, argument) if is_method else super().getitem(obj, argument)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        sizes = [abs(side) if isinstance(side, int | float) else len(side) for side in (left, right)]
        if operator == "%" and isinstance(left, str | bytes):
            raise SecurityError("a template cannot format text with %")
        if (operator == "*" and sizes[0] * sizes[1] > MAX_REPEAT) or (operator == "**" and max(sizes) > 100):
            raise SecurityError(f"the result of {operator} would be too large")
        return super().call_binop(context, operator, left, right)


@pass_eval_context
def _join(context: EvalContext, items: Iterable[Any], d: str = "", attribute: str | None = None) -> str:
    items = list(items)
    _refuse_swelling(len(items) * len(str(d)) + sum(len(item) for item in items if isinstance(item, str)))
    return sync_do_join(context, items, d, attribute)


@pass_eval_context
def _replace(context: EvalContext, text: str, old: str, new: str, count: int | None = None) -> str:
    _refuse_swelling(str(text).count(str(old)) * len(str(new)))
    return do_replace(context, text, old, new, count)


def _refuse_swelling(characters: int) -> None:
    if characters > MAX_BYTES // 10:
        raise SecurityError("the result would be too large")


def within_limits(work: Callable[[], str]) -> str:
    deadline = time.monotonic() + MAX_SECONDS

    def watch(frame: FrameType, event: str, _: object) -> Any:
        if time.monotonic() > deadline:
            raise Runaway(f"it was still running after {MAX_SECONDS} seconds")
        if tracemalloc.get_traced_memory()[0] > MAX_BYTES:
            raise SecurityError(f"it needed more than {MAX_BYTES // 10**6} MB")
        return watch if frame.f_code.co_filename.endswith(".j2") else None

    earlier = sys.gettrace()
    tracemalloc.start()
    sys.settrace(watch)
    try:
        return work()
    finally:
        sys.settrace(earlier)
        tracemalloc.stop()
