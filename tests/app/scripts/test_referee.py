import copy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.scripts.referee import ScriptFault, play_script
from tests.app.games.council.hall import FIVE, NAMES

PLAYERS = [{"name": name, "role": role} for name, role in zip(NAMES, FIVE, strict=False)]
SCRIPT = {
    "game": "council",
    "players": PLAYERS,
    "first_leader": "Ann",
    "lens": False,
    "moves": [["Ann", "propose", "Ann", "Bo"], ["Cy", "approve"]],
}


def fault_of(**changes):
    with pytest.raises(ScriptFault) as fault:
        play_script(SCRIPT | changes, line=7)
    return fault.value


def with_last(name="Eli", role="decoy"):
    return [*PLAYERS[:4], {"name": name, "role": role}]


def test_letter_case_stray_spaces_and_unknown_keys_change_nothing():
    untidy = {
        "game": " Council",
        "players": [{"name": f" {p['name']} ", "role": f"{p['role'].upper()} "} for p in PLAYERS],
        "first_leader": "ANN",
        "moves": [["ann ", " Propose", "bo", " Ann"], ["CY", "APPROVE\u00a0"]],
        "comment": {"any": "thing"},
    }
    assert play_script(untidy).view("cy") == play_script(SCRIPT).view("Cy")
    assert play_script(untidy).result() == play_script(SCRIPT).result()


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"game": "chess"}, 'no game "chess"'),
        ({"format_version": 2}, "newer format"),
        ({"players": PLAYERS[:4]}, "5 to 10 players"),
        ({"players": PLAYERS * 3}, "at most 10"),
        ({"players": with_last(name="ANN")}, "Player 5"),
        ({"players": with_last(name="x" * 25)}, "24"),
        ({"players": with_last(role="alpha")}, 'unknown role "alpha"'),
        ({"players": with_last(role="slayer")}, "only one Slayer"),
        ({"players": with_last(role="loyalist")}, "Conspiracy has 2 seats"),
        ({"players": [{"name": "Al", "role": "loyalist"}, *PLAYERS[1:]]}, "needs its Oracle"),
        ({"lens": True}, "at least 7"),
        ({"lens": "yes"}, "true or false"),
        ({"first_leader": "Zed"}, "first_leader"),
        ({"first_leader": None}, "first_leader"),
        ({"moves": "none"}, "list of moves"),
    ],
)
def test_a_fault_outside_the_moves_names_its_line_and_cause(changes, cause):
    fault = fault_of(**changes)
    assert fault.move is None
    assert fault.message.startswith("Line 7: ")
    assert cause in fault.message


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("approve", "A move is a list"),
        (["Zed", "approve"], 'no player called "Zed"'),
        ([None, "approve"], "begins with a name"),
        (["Bo", "pick", "Ann"], 'no verb "pick"'),
        (["Bo", "approve", "Ann"], "names no player"),
        (["Bo", "success"], "the table is voting"),
        (["Cy", "reject"], "Cy has already voted"),
    ],
)
def test_a_faulty_move_is_named_with_its_cause(move, cause):
    fault = fault_of(moves=[*SCRIPT["moves"], move])
    assert fault.move == 2
    assert cause in fault.message


ANY_JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.sampled_from(["\ud800", "{x}", ""]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.just("name"), inner),
    max_leaves=4,
)
PLACES = [
    *([key] for key in SCRIPT),
    *(["players", 0, *key] for key in ([], ["name"], ["role"])),
    *(["moves", 0, *index] for index in ([], [0], [1], [2])),
]


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(st.sampled_from(PLACES), ANY_JSON)
def test_any_value_anywhere_gives_a_result_or_a_fault_that_can_be_printed(place, value):
    script = holder = copy.deepcopy(SCRIPT)
    for step in place[:-1]:
        holder = holder[step]
    holder[place[-1]] = value
    try:
        assert play_script(script).result()["phase"] in ("propose", "vote")
    except ScriptFault as fault:
        assert fault.message.isprintable()
