"""One page, with its style and pictures inside it."""

from base64 import b64encode
from pathlib import PurePath

from solo.export.images import MEDIA_TYPES, cover_art
from solo.export.job import Job


def write(job: Job) -> dict[str, bytes]:
    cover = cover_art(job.source.folder, job.source.colours, job.warn)
    links = {
        name: f"data:{MEDIA_TYPES[PurePath(name).suffix]};base64,{b64encode(data).decode()}"
        for name, data in (job.images | {"cover.svg": cover}).items()
    }
    return {job.name: job.render("book.html", links=links).encode()}
