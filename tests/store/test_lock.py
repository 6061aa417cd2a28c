from tests.support import solo, start


def test_a_lock_that_is_a_link_leaves_its_target_alone(journals, tmp_path):
    lock, letter = start(journals).folder / ".solo" / "lock", tmp_path / "letter.txt"
    letter.write_text("Dear Ada")
    lock.parent.mkdir(exist_ok=True)
    lock.unlink(missing_ok=True)
    lock.symlink_to(letter)
    assert "Traceback" not in str(solo("doctor").stderr)
    assert letter.read_text() == "Dear Ada"
