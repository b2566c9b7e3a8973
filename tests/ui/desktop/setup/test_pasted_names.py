import pytest

from ui.desktop.setup.pasted_names import split_names


@pytest.mark.parametrize(
    "pasted",
    [
        "Ann\nBo\nCy Young",
        "Ann\r\n\r\n  Bo \rCy Young\n",
        "Ann, Bo,Cy Young,",
        "Ann; Bo; Cy Young",
        "Ann\tBo\tCy Young",
        "Ann，Bo、Cy Young",
        "1. Ann\n2. Bo\n3. Cy Young",
        "1)Ann, 2)Bo, 3)Cy Young",
        "(1) Ann\n(2) Bo\n(3) Cy Young",
        "#1 Ann\n#2 Bo\n#3 Cy Young",
        "1 - Ann\n2 - Bo\n3 - Cy Young",
        "1. Ann 2. Bo 3. Cy Young",
        "1 Ann\n2 Bo\n3 Cy Young",
        "1\tAnn\n2\tBo\n3\tCy Young",
        "09. Ann\n10. Bo\n11.\tCy Young",
        "- Ann\n* Bo\n• Cy Young",
    ],
)
def test_a_list_gives_its_names_however_it_is_laid_out(pasted):
    assert split_names(pasted) == ["Ann", "Bo", "Cy Young"]


@pytest.mark.parametrize("name", ["50 Cent", "2Pac", "007", "7", "Mary-Jo", "-x-", "3.14", "Bo 2."])
def test_a_number_or_dash_that_is_part_of_a_name_stays(name):
    assert split_names(f"{name}\nAnn") == [name, "Ann"]


def test_players_who_are_only_numbers_are_kept():
    assert split_names("1, 2, 3") == ["1", "2", "3"]
