"""Pairing each footnote with its mark. Two answers may both have a `[^1]`, so the nearest is taken."""

from collections import defaultdict

from solo.export.book import FOOTNOTE, HOLDERS, Node, walk


def with_footnotes(blocks: list[Node]) -> list[Node]:
    """Each moves into its mark. One with no mark, and a mark with none, stay as typed."""
    notes: defaultdict[str, list[tuple[int, Node]]] = defaultdict(list)
    marks: list[tuple[int, Node]] = []
    for at, block in enumerate(blocks):
        for node in (each for each in walk([block]) if each.value == FOOTNOTE):
            if node.kind == "paragraph":
                notes[node.attributes["label"]].append((at, node))
                for inner in walk(node.nodes):
                    _as_typed(inner)
            elif node.kind == "em":
                marks.append((at, node))
    # By the identity of the note.
    paired: dict[int, Node] = {}
    for at, mark in marks:
        if mark.value != FOOTNOTE:
            # It was within another note.
            continue
        if "label" not in mark.attributes:
            mark.children = [_note(mark.children)]
        elif near := notes.get(mark.attributes["label"]):
            note = next((note for where, note in near if where >= at), near[-1][1])
            mark.children = [paired.setdefault(id(note), _note(note.children))]
        else:
            _as_typed(mark)
    for _, note in (each for near in notes.values() for each in near if id(each[1]) not in paired):
        note.children, note.value = [f"[^{note.attributes['label']}]: ", *note.children], "line"
    return _without_notes(blocks) if paired else blocks


def numbered(blocks: list[Node], count: int) -> list[Node]:
    """The notes that these blocks refer to, to go after them. `count` have been before."""
    notes: list[Node] = []
    for mark in [node for node in walk(blocks) if node.value == FOOTNOTE and node.kind == "em"]:
        (note,) = mark.nodes
        is_first = "number" not in note.attributes
        if is_first:
            notes.append(note)
            note.attributes["number"] = str(count + len(notes))
            note.children.insert(0, Node("em", [f"{note.attributes['number']}. "]))
        mark.children = [note.attributes["number"]]
        mark.attributes = {} if is_first else {"again": "yes"}
    return notes


def _note(children: list[Node | str]) -> Node:
    for inner in walk([child for child in children if isinstance(child, Node)]):
        _as_typed(inner)
    return Node("paragraph", list(children), FOOTNOTE)


def _as_typed(node: Node) -> None:
    if node.value == FOOTNOTE and node.kind == "em":
        label = node.attributes.get("label")
        node.kind, node.value = "live", ""
        node.children = [f"[^{label}]"] if label else [f"[{node.text}]"]


def _without_notes(nodes: list[Node]) -> list[Node]:
    for node in nodes:
        if node.kind in HOLDERS:
            node.children = list(_without_notes(node.nodes))
    return [node for node in nodes if node.value != FOOTNOTE]
