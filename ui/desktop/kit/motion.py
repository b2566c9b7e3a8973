"""Animation that honours the reduced-motion setting."""

from collections.abc import Callable

from PySide6.QtCore import QEasingCurve, QObject, QVariantAnimation

from ui.desktop.kit.theme import theme


def animate(
    owner: QObject,
    milliseconds: int,
    step: Callable[[float], object],
    done: Callable[[], object] | None = None,
) -> QVariantAnimation:
    """Calls `step` from 0 to 1, then `done`. With reduced motion that happens before it returns.

    It dies with `owner`. To skip it: `animation.setCurrentTime(animation.duration())`.
    """
    animation = QVariantAnimation(owner)
    animation.setStartValue(0.0)
    animation.setEndValue(1.0)
    animation.setDuration(milliseconds)
    animation.setEasingCurve(QEasingCurve.Type.InOutCubic)
    animation.valueChanged.connect(step)
    if done is not None:
        animation.finished.connect(done)
    animation.start()
    if theme().reduced_motion:
        animation.setCurrentTime(milliseconds)
    return animation
