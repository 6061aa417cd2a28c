import atexit
import gc
import os
import sys


def run() -> None:
    if sys.getfilesystemencoding() != "utf-8":
        # Campaigns' names are UTF-8 whatever the locale, and Python settles that only as it starts.
        os.execv(sys.executable, [sys.executable, "-X", "utf8", "-P", "-m", "solo", *sys.argv[1:]])
    # Starting up makes many objects and frees few, so frequent collecting only keeps the player waiting.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    try:
        from solo.cli.main import main

        main()
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    run()
