"""One page, with its style and pictures inside it."""

from base64 import b64encode
from pathlib import PurePath

from solo.export.images import MEDIA_TYPES
from solo.export.job import Job


def write(job: Job) -> dict[str, bytes]:
    links = {
        name: f"data:{MEDIA_TYPES[PurePath(name).suffix]};base64,{b64encode(data).decode()}"
        for name, data in (job.images | {"cover.svg": job.cover_art()}).items()
    }
    return {job.name: job.render("book.html", links=links).encode()}
