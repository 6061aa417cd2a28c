"""The art on a book's cover: this story's city under its hero's emblem, and no figure."""
