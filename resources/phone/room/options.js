// The room's options. Everyone can read them, and the host can change them.

import { offers } from "../core/bundle.js";
import { h } from "../core/dom.js";
import { send } from "../core/link.js";
import { gameName, room, state } from "../core/state.js";
import { duration, roleName, say } from "../core/words.js";
import { including, numberField, panel, segmented, stepper, toggle } from "../kit/controls.js";
import { doorControls } from "./host.js";
import { rosterPanel } from "./roster.js";

const GAMES = ["council", "wolves"];
const MODES = ["basic", "classic", "custom"];
const EXTRAS = ["guardian", "decoy", "shadow", "exile"];

const configure = (changes) =>
  send({ type: "configure", options: { ...room().options, ...changes } });
const setSettings = (changes) =>
  configure({ settings: { ...room().options.settings, ...changes } });

/** The options in a few short phrases. */
export function summary() {
  const { options, minutes } = room();
  const { mode, extras, lens, house_rules: rules, roster } = options.settings;
  const ofGame =
    gameName() === "council"
      ? [
          say(`setup.mode.${mode}`),
          ...(mode === "custom" ? extras.map(roleName) : []),
          lens && say("setup.lens"),
        ]
      : [
          say("lobby.day", { length: duration(options.day) }),
          roster && say("setup.size.custom"),
          ...rules.map((rule) => say(`setup.house.${rule}`)),
        ];
  const timer = options.timer && say("lobby.timer", { length: duration(options.timer) });
  return [...ofGame, timer, minutes && say("phone.lobby.minutes", { minutes })].filter(Boolean);
}

function councilOptions({ settings: { mode, extras, lens } }) {
  const extra = (role) =>
    toggle(
      roleName(role),
      extras.includes(role),
      (on) => setSettings({ extras: including(extras, role, on) }),
      say(`role.${role}.motto`),
    );
  const modes = MODES.map((name) => [name, say(`setup.mode.${name}`)]);
  return panel(
    say("setup.roles"),
    segmented(say("setup.roles"), modes, mode, (chosen) =>
      setSettings({ mode: chosen, extras: [] }),
    ),
    h("p.small.muted", say(`setup.mode.${mode}.hint`)),
    h("div", mode === "custom" && EXTRAS.map(extra)),
    toggle(say("setup.lens"), lens, (on) => setSettings({ lens: on }), say("setup.lens.hint")),
  );
}

function wolvesOptions({ day, settings: { house_rules: rules, roster } }) {
  const paces = Object.entries(offers.paces).map(([name, seconds]) => [
    seconds,
    say(`setup.pace.${name}`),
  ]);
  const houseRule = (rule) =>
    toggle(
      say(`setup.house.${rule}`),
      rules.includes(rule),
      (on) => setSettings({ house_rules: including(rules, rule, on) }),
      say(`setup.house.${rule}.hint`),
    );
  return [
    panel(
      say("setup.pace"),
      segmented(say("setup.pace"), paces, day, (seconds) => configure({ day: seconds })),
      numberField(say("phone.options.day"), day / 60, (minutes) =>
        configure({ day: minutes * 60 }),
      ),
    ),
    rosterPanel(roster, (chosen) => setSettings({ roster: chosen })),
    panel(say("setup.house"), offers.wolves.houseRules.map(houseRule)),
  ];
}

function tableOptions({ timer }) {
  const { fewest, most } = offers[gameName()];
  const { capacity, seats } = room();
  return panel(
    null,
    toggle(
      say("setup.timer"),
      Boolean(timer),
      (on) => configure({ timer: on ? offers.timer.usual : null }),
      say(`setup.timer.${gameName()}`),
    ),
    Boolean(timer) &&
      numberField(say("phone.options.timer"), timer, (seconds) => configure({ timer: seconds })),
    stepper(
      say("phone.options.players"),
      capacity,
      (players) => configure({ players }),
      Math.max(fewest, seats.length),
      most,
    ),
  );
}

export function optionsPage() {
  const { options } = room();
  const { controls } = state.update;
  const games = GAMES.map((game) => [game, say(`common.game.${game}`)]);
  const chooseGame = (game) =>
    game === gameName() || configure({ settings: { game }, players: null });
  return h(
    ".scroll.stack",
    h("p.small.muted", say("phone.options.fixed")),
    h(
      "fieldset.stack",
      { disabled: !controls },
      segmented(say("setup.game"), games, gameName(), chooseGame),
      h(".stack", gameName() === "council" ? councilOptions(options) : wolvesOptions(options)),
      tableOptions(options),
    ),
    controls && doorControls(),
  );
}
