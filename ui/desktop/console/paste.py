"""From a copied page or a saved file to votes that the moderator has looked over."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog, QWidget

from app.forum.ballots import Ballot, read_ballots
from app.forum.files import read_thread
from app.forum.review import Placed, Review, review
from app.forum.roster import Roster, words_of
from app.games.facts import Fact, isolate
from app.room.moderation.shapes import MOST_VOTES_AT_ONCE, Cast, EnterVotes, Nickname
from resources.words import say
from ui.desktop.background import in_background
from ui.desktop.console.forms import cast_of, target_field, voter_field
from ui.desktop.console.moderator import Moderator
from ui.desktop.console.status import order_words
from ui.desktop.console.times import TimeField, moment
from ui.desktop.kit.choices import Toggle
from ui.desktop.kit.layouts import Column, Flow
from ui.desktop.kit.panels import Panel
from ui.desktop.kit.sheets import Sheet, tell
from ui.desktop.kit.text import Label

_LONGEST_NICKNAME = 3
"""In words. Anything longer is a name with talk after it."""


def paste_thread(over: QWidget, moderator: Moderator) -> None:
    """A browser copies a page twice over; its HTML still knows quotes and exact times."""
    copied = QGuiApplication.clipboard().mimeData()
    text = copied.text() if copied else ""
    page = f"<html>{copied.html()}" if copied and copied.hasHtml() else ""
    _review(over, moderator, lambda: (page, text))


def open_thread_file(over: QWidget, moderator: Moderator) -> None:
    def chosen(name: str) -> None:
        _review(over.window(), moderator, lambda: (read_thread(Path(name)),))

    dialog = QFileDialog(over, say("console.paste.file.title"))
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.fileSelected.connect(chosen)
    dialog.finished.connect(dialog.deleteLater)
    dialog.open()


def _review(over: QWidget, moderator: Moderator, read: Callable[[], tuple[str, ...]]) -> None:
    roster, now = Roster(moderator.names, moderator.console.nicknames), moderator.session.now()
    board, opened_at, window = moderator.board, moderator.console.opened_at, over.window()
    ballots_in = partial(read_ballots, no_lynch="no_lynch" in board.house_rules)

    def work() -> Review:
        forms = (ballots_in(form, roster, now) for form in read() if form)
        return review(next(filter(None, forms), []), opened_at, now)

    def show(found: Review) -> None:
        if moderator.hidden or moderator.board.stage != board.stage:
            return
        if not found.votes:
            key = "console.paste.only_earlier" if found.earlier else "console.paste.none"
            tell(window, say("console.paste.title"), say(key))
        elif len(found.votes) > MOST_VOTES_AT_ONCE:
            too_many = say(
                "console.paste.too_many", count=len(found.votes), most=MOST_VOTES_AT_ONCE
            )
            tell(window, say("console.paste.title"), too_many)
        else:
            PasteSheet(window, moderator, found).open()

    def refused(why: Fact) -> None:
        tell(window, say("console.paste.title"), moderator.words(why))

    in_background(moderator, work, show, refused)


class _ClearVote(Toggle):
    def __init__(self, moderator: Moderator, cast: Cast) -> None:
        if cast.target == "unvote":
            what = say("wolves.word.unvote")
        else:
            what = order_words(
                moderator, "vote", None if cast.target == "no_lynch" else cast.target
            )
        words = say("console.paste.vote", voter=moderator.name(cast.voter), what=what)
        when = "" if cast.at is None else f"  ·  {moment(cast.at)}"
        super().__init__(words + when, checked=True)
        self._cast = cast

    @property
    def cast(self) -> Cast | None:
        return self._cast if self.isChecked() else None


class UnclearVote(Panel):
    """It counts only if the moderator says who voted, and for whom."""

    def __init__(self, moderator: Moderator, placed: Placed, timed: bool) -> None:
        ballot = self.ballot = placed.ballot
        why = moderator.words(ballot.why) if ballot.why else ""
        quoted = say("console.paste.quote", author=isolate(ballot.author or "?"), text=ballot.text)
        super().__init__(
            Label(quoted), Label(why, "small", "warning"), fill="sunken", margin=10, gap=4
        )
        self._at = placed.at
        # One of the two is always left to choose, so that nothing unclear counts by itself.
        self.voter = voter_field(moderator, ballot.voter)
        self.target = target_field(moderator, ballot.target if ballot.voter is None else None)
        self.time = TimeField(moderator.session.now()) if timed and placed.at is None else None
        self.body.add(Flow(self.voter, self.target, *([self.time] if self.time else [])))
        self.unknown = _unknown_name(ballot)
        self.remember = Toggle(
            say("console.paste.remember", name=isolate(self.unknown)), checked=True
        )
        if self.unknown:
            self.body.add(self.remember)

    @property
    def cast(self) -> Cast | None:
        return cast_of(self.voter, self.target, self.time.value if self.time else self._at)

    @property
    def nickname(self) -> Nickname | None:
        cast = self.cast
        if cast is None or not self.unknown or not self.remember.isChecked():
            return None
        seat = cast.voter if self.ballot.voter is None else cast.target
        return Nickname(self.unknown, seat) if isinstance(seat, int) else None


def _unknown_name(ballot: Ballot) -> str:
    """The name that a nickname would explain, if that is what is unclear."""
    key = ballot.why.key if ballot.why else ""
    name = {"forum.why.stranger": ballot.author, "forum.why.unknown": ballot.typed}.get(key, "")
    return name.strip("@.,!? ") if 0 < len(words_of(name)) <= _LONGEST_NICKNAME else ""


class PasteSheet(Sheet):
    def __init__(self, over: QWidget, moderator: Moderator, found: Review) -> None:
        super().__init__(over, say("console.paste.title"), width=720)
        self._moderator, self._stage = moderator, moderator.board.stage
        self.rows = [self._row(placed, found.timed) for placed in found.votes]
        self.unclear = [row for row in self.rows if isinstance(row, UnclearVote)]
        notes = [say("console.paste.timed" if found.timed else "console.paste.untimed")]
        if found.earlier:
            notes.append(say("moderator.votes.early", count=found.earlier))
        self.body.add(Label(" ".join(notes), "small", "muted"))
        self._list("unclear", self.unclear)
        self._list("clear", [row for row in self.rows if isinstance(row, _ClearVote)])
        self.add_button(say("kit.cancel"))
        self.add_button(say("console.preview.show"), self._enter, "primary")

    def _row(self, placed: Placed, timed: bool) -> "_ClearVote | UnclearVote":
        ballot = placed.ballot
        if ballot.why or ballot.voter is None or ballot.target is None:
            return UnclearVote(self._moderator, placed, timed)
        return _ClearVote(self._moderator, Cast(ballot.voter, ballot.target, placed.at))

    def _list(self, key: str, rows: Sequence[QWidget]) -> None:
        if rows:
            self.body.add(Label(say(f"console.paste.{key}", count=len(rows)), "caption", "accent"))
            self.body.add(Column(*rows, gap=6 if key == "unclear" else 0))

    def _enter(self) -> None:
        for nickname in filter(None, (row.nickname for row in self.unclear)):
            self._moderator.session.send(nickname)
        if votes := tuple(filter(None, (row.cast for row in self.rows))):
            request = EnterVotes(votes, pasted=True, stage=self._stage)
            self._moderator.propose(request, say("console.paste.title"), say("console.paste.enter"))
