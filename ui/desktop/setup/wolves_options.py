"""Spirit Wolves' options."""

from typing import get_args

from PySide6.QtWidgets import QWidget

from app.games.wolves.roster import LIMITS, MOST_PLAYERS, ROSTER_ENTRIES, roster_for
from app.games.wolves.settings import HouseRule, WolvesSettings
from app.room.options import FORUM_NIGHT, PACES
from resources.words import say
from ui.desktop.kit.choices import Segmented, Stepper
from ui.desktop.kit.layouts import Column, Row
from ui.desktop.kit.lengths import length
from ui.desktop.kit.panels import holder
from ui.desktop.kit.text import Label
from ui.desktop.setup.outlook import nearest_size, problem, table_kind
from ui.desktop.setup.role_strip import RoleStrip
from ui.desktop.setup.section import Section, show_problem, switched_on

_MINUTES = (1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 30, 45)
_HOURS = tuple(hours * 3600 for hours in (1, 2, 3, 4, 6, 8, 12, 18, 24, 36, 48, 60, 72))
_DAYS = (*(minutes * 60 for minutes in _MINUTES), *_HOURS)


def _labelled(stepper: Stepper) -> QWidget:
    row = Row()
    row.add(Label(stepper.accessibleName()), 1)
    row.add(stepper)
    return holder(row)


def _counter(entry: str) -> Stepper:
    fewest, most = LIMITS.get(entry, (0, MOST_PLAYERS - 1))
    return Stepper(say(f"role.{entry}.name"), range(fewest, most + 1), fewest)


class WolvesRoles(Section):
    def __init__(self) -> None:
        super().__init__("setup.roles")
        self._kind = Label("", "strong")
        self._strip = RoleStrip()
        self.body.add(self._kind)
        self.body.add(self._strip)
        self._custom = self.add_toggle("setup.roster")
        self._problem = self.add_note("bad")
        self._counts: dict[str, Stepper] = {}
        self._rows = Column(gap=2)
        self._roster = holder(self._rows)
        self.body.add(self._roster)
        self._custom.clicked.connect(self._switch_roster)

    def refresh(self) -> None:
        settings = self.options.settings
        assert isinstance(settings, WolvesSettings)
        size = nearest_size(settings, self.players)
        self._kind.setText(table_kind(settings, size))
        self._strip.show_table(settings, size)
        self._custom.setChecked(settings.roster is not None)
        if settings.roster is not None and not self._counts:
            self._add_counters()
        self._roster.setVisible(settings.roster is not None)
        for entry, stepper in self._counts.items():
            stepper.set_value((settings.roster or ()).count(entry))
        show_problem(self._problem, problem(settings, size))

    def _add_counters(self) -> None:
        """Few tables need them, and they would slow the opening of every set-up."""
        for entry in ROSTER_ENTRIES:
            self._counts[entry] = stepper = _counter(entry)
            stepper.changed.connect(self._count_again)
            self._rows.add(_labelled(stepper))

    def _switch_roster(self, custom: bool) -> None:
        size = nearest_size(self.options.settings, self.players)
        self.propose_settings(roster=roster_for(size) if custom else None)

    def _count_again(self) -> None:
        counts = self._counts.items()
        self.propose_settings(roster=tuple(e for e, count in counts for _ in range(count.value)))


class Pace(Section):
    def __init__(self) -> None:
        super().__init__("setup.pace")
        paces = {pace: say(f"setup.pace.{pace}") for pace in (*PACES, "custom")}
        self._pace = Segmented(paces, name=say("setup.pace"))
        self._day = Stepper(say("setup.day"), _DAYS, _DAYS[0], length)
        self._custom = _labelled(self._day)
        self.body.add(self._pace)
        self.body.add(self._custom)
        self._about = self.add_note()
        self._pace.changed.connect(lambda pace: self.propose(day=PACES.get(pace, self.options.day)))
        self._day.changed.connect(lambda day: self.propose(day=day))

    def refresh(self) -> None:
        day = self.options.day
        if self._pace.value != "custom":
            self._pace.set_value(next((key for key in PACES if PACES[key] == day), "custom"))
        self._custom.setVisible(self._pace.value == "custom")
        self._day.set_value(round(day))
        self._about.setText(say("setup.pace.hint", length=length(day)))


class ForumHours(Section):
    def __init__(self) -> None:
        super().__init__("setup.pace")
        nights = tuple(hours for hours in _HOURS if hours <= FORUM_NIGHT)
        self._day = Stepper(say("setup.day"), _HOURS, _HOURS[-1], length)
        self._night = Stepper(say("setup.night"), nights, FORUM_NIGHT, length)
        self.body.add(_labelled(self._day))
        self.body.add(_labelled(self._night))
        self.add_note().setText(say("setup.forum_hours"))
        self._day.changed.connect(lambda day: self.propose(day=day))
        self._night.changed.connect(lambda night: self.propose(night=night))

    def refresh(self) -> None:
        self._day.set_value(round(self.options.day))
        self._night.set_value(round(self.options.night or FORUM_NIGHT))


class HouseRules(Section):
    def __init__(self) -> None:
        super().__init__("setup.house")
        self._rules = {rule: self.add_toggle(f"setup.house.{rule}") for rule in get_args(HouseRule)}
        for toggle in self._rules.values():
            toggle.clicked.connect(self._pick)

    def refresh(self) -> None:
        settings = self.options.settings
        assert isinstance(settings, WolvesSettings)
        for rule, toggle in self._rules.items():
            toggle.setChecked(rule in settings.house_rules)

    def _pick(self) -> None:
        self.propose_settings(house_rules=switched_on(self._rules.items()))
