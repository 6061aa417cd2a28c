import pytest
from typer.testing import CliRunner

from solo.cli.main import make_app
from solo.errors import SoloError


def roll(*arguments):
    return CliRunner().invoke(make_app(), ["roll", *arguments], catch_exceptions=False).stdout.splitlines()


def test_dice_print_one_total_a_line():
    assert roll("3d1", "+", "4", "--times", "2") == ["7", "7"]


def test_a_seed_repeats_and_rows_do_not():
    places = roll("places", "--times", "100", "--seed", "3")
    assert len(set(places)) == 100
    assert places == roll("places", "--times", "100", "--seed", "3")
    assert places != roll("places", "--times", "100", "--seed", "4")


def test_warnings_stay_out_of_the_results(tmp_path):
    (tmp_path / "a.yaml").write_text("tables:\n  berth:\n    - Nine # or ten")
    assert roll("berth", "--pack", str(tmp_path / "a.yaml")) == ["Nine"]


@pytest.mark.parametrize("times", ["0", "100001"])
def test_times_has_limits(times):
    with pytest.raises(SoloError, match="1 to 100,000"):
        roll("d6", "--times", times)
