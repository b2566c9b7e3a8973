import gzip
import io
import json

import pytest

from app.scripts.reading import MOST_BYTES, ScriptFault, read_scripts

SCRIPT = {"game": "council", "players": [{"name": "A}\\", "role": '"['}], "luck": {"hours": {}}}
LINE = json.dumps(SCRIPT)


def read(text):
    data = text if isinstance(text, bytes) else text.encode()
    return [
        found.script.message if isinstance(found.script, ScriptFault) else found.script
        for found in read_scripts(io.BytesIO(data))
    ]


@pytest.mark.parametrize(
    "text",
    [
        LINE,
        f"\ufeff\r\n\r\n  {LINE} \t\r\n\r\n\x1a",
        *(json.dumps(SCRIPT, indent=indent) for indent in (0, 2, "\t")),
        LINE.replace(', "players": [', ',\n\n "players": [\n').replace("}]", "}\n]"),
    ],
)
def test_one_script_may_be_laid_out_in_any_way(text):
    assert read(text) == [SCRIPT]
    assert read(f"{text}\n{text}\n") == [SCRIPT, SCRIPT]


@pytest.mark.parametrize("place", range(3))
@pytest.mark.parametrize(
    "bad", [LINE[:20], LINE[:32], LINE[:-1], LINE + "}", "{", "[", "[1]", "null", "what?", '"a']
)
def test_a_bad_line_is_named_and_spoils_no_other(bad, place):
    lines = [LINE, LINE]
    lines.insert(place, bad)
    results = read("\n".join(lines))
    assert results.pop(place).startswith(f"Line {place + 1}: ")
    assert results == [SCRIPT, SCRIPT]


def test_bad_lines_in_a_row_each_get_their_result():
    results = read("\n".join([LINE[:32], "what?", LINE[:-1], LINE]))
    assert [result[:6] for result in results[:3]] == ["Line 1", "Line 2", "Line 3"]
    assert results[3:] == [SCRIPT]


@pytest.mark.parametrize("slip", ['"role" "x"', '"role": "x",'])
def test_a_slip_in_a_laid_out_script_is_one_fault_at_its_line(slip):
    lines = json.dumps(SCRIPT, indent=2).splitlines()
    lines[5] = slip
    [fault] = read("\n".join(lines))
    assert fault.startswith(("Line 6: ", "Line 7: "))


def test_what_is_left_after_a_laid_out_script_closes_too_early_is_one_fault():
    lines = json.dumps(SCRIPT, indent=2).splitlines()
    lines[5] = '"role": "x"}]}'
    _closed_early, fault = read("\n".join(lines))
    assert fault.startswith("Line 7: ")


@pytest.mark.parametrize("joint", ["", "\n "])
def test_a_script_over_the_limit_is_refused_and_the_next_still_runs(joint):
    padding = f'"{"x" * 1000}",{joint}' * (MOST_BYTES // 1000)
    refused, following = read(f'{{"notes": [{padding}0]}}\n{LINE}')
    assert "larger than 10 MB" in refused
    assert following == SCRIPT


def test_the_limit_is_for_a_script_and_not_for_the_file():
    script = {"notes": "x" * (MOST_BYTES - len('{"notes": ""}'))}
    assert read(f"{json.dumps(script)}\n" * 2) == [script, script]


@pytest.mark.parametrize("depth", [150, 200_000])
def test_absurd_nesting_is_refused(depth):
    refused, following = read(f'{{"notes": {"[" * depth}{"]" * depth}}}\n{LINE}')
    assert "nested" in refused
    assert following == SCRIPT


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b" \n", "empty"),
        (gzip.compress(LINE.encode()), "compressed"),
        (b"SQLite format 3\0\n\n", "saved game"),
        (b'{"a": ' + b"9" * 5000 + b"}", "number"),
        (json.dumps([SCRIPT, SCRIPT], indent=2), "one a line"),
    ],
    ids=["empty", "gzip", "save", "number", "list"],
)
def test_what_is_no_script_gets_one_fault_with_its_cause(data, cause):
    [fault] = read(data)
    assert cause in fault


def test_a_script_is_given_before_the_next_is_read():
    class Pipe:
        lines = [f"{LINE}\n".encode()]

        def read1(self, _size):
            return self.lines.pop()

    assert next(read_scripts(Pipe())).script == SCRIPT
