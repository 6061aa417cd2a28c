"""Where the program's own files, and the player's, are kept."""

import os
from pathlib import Path


def expanded(typed: str | Path) -> Path:
    """With `~` as the home folder. Path's own way raises on `~nobody`."""
    return Path(os.path.expanduser(typed))  # noqa: PTH111


def shipped(name: str) -> Path:
    """`prompts` or `templates`: inside the package when installed, beside it in a checkout."""
    package = Path(__file__).parent
    return package / name if (package / name).is_dir() else package.parent / name


def config_dir() -> Path:
    """Holds `config.yaml`, and the player's own `packs` and `templates`."""
    if chosen := os.environ.get("SOLO_CONFIG"):
        return expanded(chosen)
    from platformdirs import user_config_path

    return user_config_path("solo", appauthor=False)


def cache_dir() -> Path:
    """Holds only what can be made again."""
    if chosen := os.environ.get("SOLO_CACHE"):
        return expanded(chosen)
    from platformdirs import user_cache_path

    return user_cache_path("solo", appauthor=False)
