"""One page, with its style and pictures inside it."""

from pathlib import PurePath

from solo.export.images import data_address
from solo.export.job import Job


def write(job: Job) -> dict[str, bytes]:
    pictures = job.images | {"cover.svg": job.cover}
    links = {name: data_address(data, PurePath(name).suffix) for name, data in pictures.items()}
    return {job.name: job.render("book.html", links=links).encode()}
