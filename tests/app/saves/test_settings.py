from concurrent.futures import ThreadPoolExecutor

from app.room.options import Options
from app.saves.error_log import log_error
from app.saves.settings import Settings


def test_a_value_comes_back_in_its_shape_or_as_the_default():
    Settings().set("table", Options(timer=30))
    assert Settings().get("table", Options, Options()) == Options(timer=30)
    assert Settings().get("table", str, "none") == "none"


def test_a_damaged_file_is_kept_aside(data_folder):
    data_folder.mkdir()
    (data_folder / "settings.json").write_text("{oops")
    assert Settings().get("theme", str, "dark") == "dark"
    Settings().set("theme", "light")
    assert Settings().get("theme", str, "dark") == "light"
    assert (data_folder / "settings.damaged").read_text() == "{oops"


def test_copies_that_share_a_folder_lose_nothing():
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda number: Settings().set(f"key{number}", number), range(8)))
    assert [Settings().get(f"key{number}", int, -1) for number in range(8)] == list(range(8))


def test_the_error_log_has_places_but_no_values():
    try:
        try:
            {}["Ann is the Oracle"]
        except KeyError as error:
            raise ValueError("Bo is the Slayer") from error
    except ValueError as error:
        log = log_error(error).read_text()
    assert "KeyError" in log
    assert "in test_the_error_log_has_places_but_no_values" in log
    assert "Oracle" not in log
    assert "Slayer" not in log


def test_half_a_character_is_forgotten_and_costs_no_other_setting():
    Settings().set("theme", "light")
    Settings().set("name", "Ann \ud83d")
    assert (Settings().get("name", str, ""), Settings().get("theme", str, "")) == ("", "light")
