"""Cuts a page copied from a browser into posts.

It knows the class names of XenForo, phpBB, Discourse, vBulletin and Discord. A page
that names no authors is flattened, and read as text.
"""

import re
from collections import defaultdict
from collections.abc import Mapping
from datetime import UTC, datetime
from functools import lru_cache

from app.forum.commands import may_vote
from app.forum.markup import GAP, own_words, tidy
from app.forum.roster import Roster
from app.forum.stamps import STAMP
from app.forum.tags import Tag, tags_and_text
from app.forum.text_reader import read_text
from app.forum.thread import Line, Post


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


_BLOCKS = _set(
    "p div li ul ol dl dt dd tr td table article section header footer aside h1 h2 h3 h4 h5 h6 pre"
    " blockquote br hr"
)
_VOID = _set("br hr img meta link input source wbr area base col embed track") | {""}
_NONE: frozenset[str] = frozenset()
_TAGS = {
    "silent": _set("blockquote q s strike del code script style title textarea button svg nav"),
    "bold": _set("b strong"),
    "post": _set("article"),
    "time": _set("time"),
}
_CLASSES = {
    "silent": _set(
        "quote quotecontent quoteheader bbcodequote bbcodeblock--quote bbcodeblock--code codebox"
        " bbcode_container bbcode_quote ipsquote blockquotecontainer repliedmessage signature"
        " message-signature signaturecontainer message-lastedit lastedited notice reactionsbar"
        " reactions edited hiddenvisually reply-to-tab message-userextras profile-joined"
    ),
    "post": _set("post message topic-post postcontainer postbit post_wrapper messagelistitem"),
    "body": _set("bbwrapper message-body cooked postcontent messagecontent messagetext post_body"),
    "author": _set(
        "username username-coloured bigusername author post-author postauthor message-name"
        " poster-name cauthorpane_author"
    ),
    "time": _set("postdate post-date date timestamp relative-date datetime u-dt"),
}
_LOOKS_LIKE_HTML = re.compile(
    r"\s*(?:Version:\d|<(?:!doctype|!--|\?xml|(?:html|head|meta|body|div|article|section|main|aside"
    r"|table|tbody|tr|td|[ou]l|li|dl|p|pre|span|h\d|blockquote|style)[\s>/]))",
    re.IGNORECASE,
)
_HAS_BLOCKS = re.compile(r"</(?:div|p|li|article)>|<br ?/?>", re.IGNORECASE)
_HASHED = re.compile(r"(?:_+|-(?=\d))[0-9a-z_-]{5,6}$")
_POST_ID = re.compile(r"(?:js-post-|post[-_]?|p|chat-messages-(?:\d+-)?|msg_?)(\d+)")
_STRUCK = re.compile(r"line-through|display: ?none")
_HEAVY = re.compile(r"font-weight: ?(?:bold|[6-9]00)")
_STAMP = re.compile(rf"(?<!\w){STAMP}")
_BYLINE = re.compile(r"^(?:post(?:ed)? ?)?by |\s*».*|:$", re.IGNORECASE)


def is_html(text: str) -> bool:
    starts_with_tag = text[:200].lstrip().startswith("<")
    return bool(_LOOKS_LIKE_HTML.match(text) or (starts_with_tag and _HAS_BLOCKS.search(text)))


def read_html(page: str, roster: Roster) -> list[Post]:
    reader = _Reader()
    reader.read(tidy(page))
    if any(post.author for post in reader.posts):
        return reader.posts
    return read_text("".join(reader.flat), roster)


@lru_cache(maxsize=4096)
def _kinds(tag: str, classes: str, style: str) -> frozenset[str]:
    names = {form for name in classes.lower().split() for form in (name, _HASHED.sub("", name))}
    kinds = {kind for kind, tags in _TAGS.items() if tag in tags}
    kinds |= {kind for kind, known in _CLASSES.items() if known & names}
    kinds |= {"silent"} if _STRUCK.search(style) else set()
    kinds |= {"bold"} if _HEAVY.search(style) and tag not in _BLOCKS else set()
    kinds |= {"content"} & names
    kinds |= {"verbatim"} if tag == "pre" or "pre-wrap" in style or "markup" in names else set()
    if "postcontent" in names:  # vBulletin wraps a post's own words in a blockquote
        kinds.discard("silent")
    return frozenset(kinds)


class _Reader:
    """`flat` is the whole page as text, for when no post turns out to have an author."""

    def __init__(self) -> None:
        self.posts: list[Post] = []
        self.flat: list[str] = []
        self._open: list[tuple[str, frozenset[str]]] = []
        self._tags: dict[str, int] = defaultdict(int)
        self._inside: dict[str, int] = defaultdict(int)
        self._present_line = 1
        self._begin_post()

    def read(self, page: str) -> None:
        for tag, text in tags_and_text(page):
            if tag.closes:
                self._close(tag.name)
            if tag.name in _BLOCKS:
                self._write("\n")
            if not tag.closes and tag.name not in _VOID:
                self._open_tag(tag)
            self._present_line += tag.line_ends
            if text:
                self._present_line += text.count("\n")
                self._text(text)
        self._finish_post()

    def _open_tag(self, tag: Tag) -> None:
        kinds = _NONE if self._inside["silent"] else self._kinds_here(tag.name, tag.attributes)
        self._open.append((tag.name, kinds))
        self._tags[tag.name] += 1
        if kinds:
            self._enter(kinds, tag.attributes)

    def _close(self, name: str) -> None:
        """Also closes whatever was left open inside it."""
        while self._tags[name]:
            closed, kinds = self._open.pop()
            self._tags[closed] -= 1
            if kinds:
                self._leave(kinds)
            if closed == name:
                break

    def _text(self, text: str) -> None:
        if self._inside["silent"]:
            return
        if self._inside["time"]:
            self._time.append(text)
        elif self._inside["author"]:
            self._name.append(text)
        else:
            keeps_lines = self._inside["verbatim"] or not self._open
            self._write(text if keeps_lines else text.replace("\n", " "))

    def _finish_post(self) -> None:
        text = "".join(self._around if self._body is None else self._body)
        lines = [line.strip() for line in own_words(text).split("\n")] if may_vote(text) else []
        self._post.lines = [Line(self._line, line) for line in lines if line and line[0] != ">"]
        if not self._post.stamp and self._body is not None:
            self._note_stamp("".join(self._around))
        self.posts.append(self._post)
        self._begin_post()

    def _begin_post(self) -> None:
        self._post, self._line = Post(), self._present_line
        self._named = False
        self._around: list[str] = []
        self._body: list[str] | None = None
        self._name: list[str] = []
        self._time: list[str] = []

    def _kinds_here(self, tag: str, given: Mapping[str, str]) -> frozenset[str]:
        kinds = _kinds(tag, given.get("class", ""), given.get("style", ""))
        element = given.get("id", "")
        if "silent" in kinds:
            return frozenset({"silent"})
        if "data-author" in given or element.startswith("chat-messages-"):
            kinds |= {"post"}
        if given.get("itemprop") == "author":
            kinds |= {"author"}
        in_post = self._inside["post"]
        if element.startswith(("post_message_", "message-content-")) or (
            "content" in kinds and in_post
        ):
            kinds |= {"body"}
        if self._inside["body"]:
            return kinds & {"bold", "verbatim"}
        return kinds - {"bold"} if self._inside["bold"] or "author" in kinds else kinds

    def _enter(self, kinds: frozenset[str], given: Mapping[str, str]) -> None:
        if "post" in kinds:
            self._enter_post(given)
        if "silent" in kinds or "bold" in kinds:
            self._write(GAP if "silent" in kinds else "[b]")
        if "author" in kinds:
            self._name = []
        if "time" in kinds:
            self._enter_time(given)
        if "body" in kinds and self._body is None:
            self._body, self._line = [], self._present_line
        for kind in kinds:
            self._inside[kind] += 1

    def _enter_post(self, given: Mapping[str, str]) -> None:
        element = given.get("id", "")
        if not self._inside["post"] or "data-author" in given:
            before = self._post.author
            self._finish_post()
            self.flat.append("\n")
            # Discord names an author only on the first of their messages in a row.
            self._post.author = before if element.startswith("chat-messages-") else ""
        if given.get("data-author"):
            self._post.author, self._named = given["data-author"], True
        if numbered := _POST_ID.fullmatch(element):
            self._post.id = self._post.id or numbered[1]

    def _enter_time(self, given: Mapping[str, str]) -> None:
        exact, ticks = given.get("datetime", ""), given.get("data-time", "")
        if not exact and ticks.isdecimal() and len(ticks) in (10, 13):
            exact = datetime.fromtimestamp(int(ticks[:10]), UTC).isoformat()
        if not self._inside["time"]:
            self._time = []
        self._time.insert(0, f"{exact or given.get('title', '')} | ")

    def _leave(self, kinds: frozenset[str]) -> None:
        for kind in kinds:
            self._inside[kind] -= 1
        if "bold" in kinds:
            self._write("[/b]")
        if "time" in kinds and not self._inside["time"]:
            self.flat.append(f" {self._note_stamp(''.join(self._time))}")
        if "author" in kinds:
            self._leave_author(" ".join("".join(self._name).split()))

    def _leave_author(self, text: str) -> None:
        name, self._name = _BYLINE.sub("", text), []
        if name and not text.startswith("»") and name.lower() != "by":
            has_spoken = self._body is not None or (self._named and not self._inside["post"])
            if has_spoken:
                self._finish_post()
            if not self._named:
                self._post.author, self._named = name, True
        if "»" in text:
            self._note_stamp(text.partition("»")[2])

    def _note_stamp(self, text: str) -> str:
        stamps = (found[0] for found in _STAMP.finditer(" ".join(text[:2000].split())))
        stamp = next((each for each in stamps if ":" in each or "ago" in each), "")
        self._post.stamp = self._post.stamp or stamp
        return stamp

    def _write(self, text: str) -> None:
        if self._inside["silent"]:
            return
        self.flat.append(text)
        if self._inside["body"] and self._body is not None:
            self._body.append(text)
        else:
            self._around.append(text)
