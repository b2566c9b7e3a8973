"""The public list of the roles at this table, with each one's help."""

from PySide6.QtWidgets import QWidget

from app.games.shapes import AnyBoard
from resources.words import say
from ui.desktop.kit.layouts import Column, Row
from ui.desktop.kit.panels import Scroll
from ui.desktop.kit.sheets import Sheet
from ui.desktop.kit.text import Label
from ui.desktop.play.boards import claimable_roles, roles_at
from ui.desktop.play.cards import RoleCard, role_name


def show_roles(over: QWidget, board: AnyBoard) -> None:
    listed, rows = roles_at(board), Column(gap=10)
    for role in dict.fromkeys((*listed, *claimable_roles(board))):
        count = listed.count(role)
        title = say(
            "play.roles.count" if count else "play.roles.maybe", role=role_name(role), count=count
        )
        words = Column(
            Label(title, "heading"), Label(say(f"role.{role}.help"), tone="muted"), None, gap=2
        )
        row = Row(RoleCard(role, 98), gap=14)
        row.add(words, 1)
        rows.add(row)
    rows.add(None)
    sheet = Sheet(over, say("play.roles"), Scroll(rows, keyboard=True), width=700, tall=True)
    sheet.add_button(say("kit.close"), kind="primary")
    sheet.open()
