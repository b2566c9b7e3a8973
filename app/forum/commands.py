"""The votes and unvotes in one line of a post. Talk about voting is neither."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from app.forum.markup import BOLD, END_BOLD, GAP, readable, undressed

_NEAR = 100
"""How far from its verb a vote's name, or the start of its bold stretch, can stand."""

_HINT = re.compile(r"vote|lynch|/u?v\b|\[ ?(?:v|uv|unv) ?[\]=]")
_TALK = re.compile(r"(?<=[a-z] )(?:vote|lynch)(?= [a-z]|[.,?!])")
_VERB = re.compile(
    r"\[ ?(?P<tag>un-?vote|unv|uv|vote|v) ?(?:\]|[=: ] ?(?P<inside>[^\]\[]{1,80})\])"
    r"|(?<![^\W_])(?<!\[/)(?<!\[ /)(?P<word>un[- ]?vote|unlynch|(?:re-?)?vote|lynch"
    r"|(?<=/)(?<![^\s\x02]/)u?v(?!\S))(?![^\W_])",
    re.IGNORECASE,
)
_SIGN = re.compile(r"(?:(?<![\w/:.\[])[/!]|##+ ?|(?<!\w)[#.])$")
_OPENS_BOLD = re.compile(rf"{BOLD}[\s*_]*(?:i (?:hereby )?)?$", re.IGNORECASE)
_OPENS_CLAUSE = re.compile(rf"(?:^|[.!?,;:)\]—–{GAP}{END_BOLD}]| -)[\s*_(\[•+-]*$")
_OPENS_LINE = re.compile(r"[\s*_]*(?:i )?", re.IGNORECASE)
_IN_QUOTATION = re.compile(rf"""(?:^|[\s(])["“„«‘'][{BOLD}#/!]*$""")
_HEDGE = re.compile(
    r"\b(?:might|may|could|would|not|never|\w+n['’]t|type|typing|use|write|if (?:i|you|we))"
    r" [/!#]*$",
    re.IGNORECASE,
)
_AFTER_UNVOTE = re.compile(r"un-?vote\W*(?:\w+\W+)?(?:and |then )?$", re.IGNORECASE)
_COLON = re.compile(rf"[\s{END_BOLD}*_]*[:：]")
_LEAD_IN = re.compile(
    rf"(?:[\s{BOLD}{END_BOLD}{GAP}:：=>→—–-]|(?:for|to lynch|lynch|vote) (?=\W*\w))*", re.IGNORECASE
)
_LINK = re.compile(r"[ :]{0,4}(?:to )?", re.IGNORECASE)
_TARGET_END = re.compile(rf"\[ ?/|{END_BOLD}")
_TALLY = re.compile(r"\W*(?:counts?|tally|totals?|history|log)\b", re.IGNORECASE)


class Command(NamedTuple):
    """A "maybe" is a vote that is not marked as one. `typed` begins with the name."""

    kind: Literal["vote", "unvote", "maybe"]
    typed: str = ""


def may_vote(text: str) -> bool:
    return bool(_HINT.search(text.lower()))


def commands_in(line: str) -> list[Command]:
    hints = _HINT.findall(line.lower())
    if not hints or (len(hints) == 1 and _is_plain_talk(line)):
        return []
    return list(_commands(undressed(line)))


def _is_plain_talk(line: str) -> bool:
    """A short cut for the usual case: the verb in mid-sentence, on a line without markup."""
    return bool(_TALK.search(line, 3)) and not any(mark in line for mark in "[<*_")


def _commands(line: str) -> Iterator[Command]:
    verbs = list(_verbs(line))
    for verb, following in zip(verbs, [*verbs[1:], None], strict=False):
        before = line[max(0, verb.start() - _NEAR) : verb.start()]
        after = line[verb.end() : verb.end() + _NEAR]
        typed = _typed(verb["inside"] or after[: following and following.start() - verb.end()])
        if _IN_QUOTATION.search(before[-8:]) or _TALLY.match(typed):
            continue
        if command := _command(verb, before, after, typed):
            yield command


def _verbs(line: str) -> Iterator[re.Match[str]]:
    """Leaves out the second verb of "vote to lynch Bo" and of "[v]unvote[/v]"."""
    name_at = -1
    for verb in _VERB.finditer(line):
        if verb["tag"] or name_at < 0 or not _LINK.fullmatch(line, name_at, verb.start()):
            yield verb
            name_at = -1 if verb[0].lstrip("[ ")[0] in "uU" else verb.end()


def _command(verb: re.Match[str], before: str, after: str, typed: str) -> Command | None:
    word = (verb["tag"] or verb["word"]).lower()
    signed = bool(_SIGN.search(before[-8:]))
    if signed and _HEDGE.search(before[-24:]):
        return None if word.startswith("u") else Command("maybe", typed)
    marked = signed or bool(verb["tag"]) or _is_bold(before)
    opens_clause = not marked and bool(_OPENS_CLAUSE.search(before))
    if word.startswith("u"):
        alone = opens_clause and not typed.strip(".!,; ") and not after.startswith("?")
        plain = alone or verb[0].isupper() or (opens_clause and _COLON.match(after))
        return Command("unvote") if marked or plain else None
    if word == "lynch":
        return Command("vote", typed) if marked and typed else None
    if marked:
        only_mentioned = not typed and (after.startswith(END_BOLD) or before.endswith("to /"))
        return None if only_mentioned else Command("vote", typed)
    if _COLON.match(after):
        sure = opens_clause or verb[0][0].isupper() or bool(_AFTER_UNVOTE.search(before))
        return Command("vote" if sure else "maybe", typed)
    if _OPENS_LINE.fullmatch(before) or _AFTER_UNVOTE.search(before):
        sure = verb[0].isupper() or after.lstrip().startswith(BOLD)
        return Command("vote" if sure else "maybe", typed)
    return None


def _is_bold(before: str) -> bool:
    """Whether the verb begins a bold stretch, or a clause of one."""
    if before.rfind(BOLD) <= before.rfind(END_BOLD):
        return False
    stressed = _HEDGE.search(before[: before.rfind(BOLD)])
    opens = _OPENS_BOLD.search(before) or _OPENS_CLAUSE.search(before)
    return not stressed and bool(opens or _AFTER_UNVOTE.search(before))


def _typed(after: str) -> str:
    lead_in = _LEAD_IN.match(after)
    name = after[lead_in.end() :] if lead_in else after
    return readable(_TARGET_END.split(name, maxsplit=1)[0])
