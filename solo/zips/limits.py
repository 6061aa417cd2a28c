"""How large a zip may be."""

MAX_BYTES = 500_000_000
MAX_FILES = 10_000


def is_too_large(files: int, size: int) -> bool:
    return files > MAX_FILES or size > MAX_BYTES


def limits() -> str:
    return f"The limits are {MAX_BYTES // 10**6} MB unpacked and {MAX_FILES:,} files."
