"""Council's options."""

from app.games.council.settings import CouncilSettings
from resources.words import say
from ui.desktop.kit.choices import Segmented, Toggle
from ui.desktop.kit.layouts import Column
from ui.desktop.kit.panels import holder
from ui.desktop.setup.outlook import nearest_size, problem
from ui.desktop.setup.role_strip import RoleStrip
from ui.desktop.setup.section import Section, show_problem, switched_on

_MODES = ("basic", "classic", "custom")
_EXTRAS = ("guardian", "decoy", "shadow", "exile")


class CouncilRoles(Section):
    def __init__(self) -> None:
        super().__init__("setup.roles")
        modes = {mode: say(f"setup.mode.{mode}") for mode in _MODES}
        self._mode = Segmented(modes, name=say("setup.roles"))
        self.body.add(self._mode)
        self._about = self.add_note()
        self._extras = {
            role: Toggle(say(f"role.{role}.name"), say(f"role.{role}.motto")) for role in _EXTRAS
        }
        self._custom = holder(Column(*self._extras.values(), gap=0))
        self.body.add(self._custom)
        self._crowded = self.add_note("bad")
        self._strip = RoleStrip()
        self.body.add(self._strip)
        self._lens = self.add_toggle("setup.lens")
        self._lens_problem = self.add_note("bad")
        self._mode.changed.connect(lambda mode: self.propose_settings(mode=mode))
        self._lens.clicked.connect(lambda on: self.propose_settings(lens=on))
        for toggle in self._extras.values():
            toggle.clicked.connect(self._pick_extras)

    def refresh(self) -> None:
        settings = self.options.settings
        assert isinstance(settings, CouncilSettings)
        size = nearest_size(settings, self.players)
        self._mode.set_value(settings.mode)
        self._about.setText(say(f"setup.mode.{settings.mode}.hint"))
        self._custom.setVisible(settings.mode == "custom")
        for role, toggle in self._extras.items():
            toggle.setChecked(role in settings.extras)
        self._lens.setChecked(settings.lens)
        self._strip.show_table(settings, size)
        show_problem(self._crowded, problem(CouncilSettings(settings.mode, settings.extras), size))
        show_problem(self._lens_problem, problem(CouncilSettings(lens=settings.lens), size))

    def _pick_extras(self) -> None:
        self.propose_settings(extras=switched_on(self._extras.items()))


class Voting(Section):
    def __init__(self) -> None:
        super().__init__("setup.voting")
        ways = {way: say(f"setup.voting.{way}") for way in ("hands", "secret")}
        self._way = Segmented(ways, name=say("setup.voting"))
        self.body.add(self._way)
        self._about = self.add_note()
        self._way.changed.connect(lambda way: self.propose(hands=way == "hands"))

    def refresh(self) -> None:
        self._way.set_value("hands" if self.options.hands else "secret")
        self._about.setText(say(f"setup.voting.{self._way.value}.hint"))
