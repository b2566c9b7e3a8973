import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtTest import QTest

from ui.desktop.kit.buttons import Button
from ui.desktop.kit.enlarged import Enlarged
from ui.desktop.kit.layouts import Column
from ui.desktop.kit.panels import holder
from ui.desktop.kit.theme import SMALLEST_WINDOW, font_pixels, theme


@pytest.mark.parametrize("main_window", [SMALLEST_WINDOW, QSize(3840, 2160)])
def test_text_is_sized_by_its_own_window_and_presses_still_land(show, main_window):
    presses = []
    button = Button("Votes", lambda: presses.append(1))
    view = show(Enlarged(holder(Column(None, button))), QSize(1920, 1080))
    theme().fit(main_window)
    assert font_pixels("body") * view.transform().m22() == pytest.approx(25, abs=1)
    view.grab()
    middle = view.mapFromScene(button.mapTo(button.window(), button.rect().center()))
    assert view.rect().contains(middle)
    QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=middle)
    assert presses == [1]
