"""The buttons that start and end a phase."""

from app.room.moderation.shapes import EndPhase
from resources.words import say
from ui.desktop.console.moderator import Moderator
from ui.desktop.kit.buttons import Button, Kind


def end_phase(moderator: Moderator) -> None:
    board = moderator.board
    title = say(f"console.end.{board.phase}.title", number=board.number)
    moderator.propose(EndPhase(stage=board.stage), title, say(f"console.end.{board.phase}.yes"))


def end_button(moderator: Moderator, kind: Kind = "normal") -> Button:
    phase = moderator.board.phase
    icon = "moon" if phase == "day" else "dawn"
    return Button(say(f"console.end.{phase}"), lambda: end_phase(moderator), kind, icon=icon)


def start_words(moderator: Moderator) -> str:
    board = moderator.board
    title = say(
        "wolves.title.night" if board.phase == "night" else "wolves.title.day", number=board.number
    )
    return say("console.start.forum" if moderator.is_forum else "console.start.live", phase=title)


def start_button(moderator: Moderator) -> Button:
    return Button(start_words(moderator), moderator.start_clock, "primary", icon="play")
