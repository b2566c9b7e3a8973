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

const word = (key, parts) => say(`phone.options.${key}`, parts);
const configure = (changes) => send({ type: "configure", options: { ...room().options, ...changes } });
const setSettings = (changes) => configure({ settings: { ...room().options.settings, ...changes } });

/** The options in a few short phrases. */
export function summary() {
  const { options, minutes } = room();
  const { mode, extras, lens, house_rules: rules, roster } = options.settings;
  const ofGame =
    gameName() === "council"
      ? [word(`mode.${mode}`), ...(mode === "custom" ? extras.map(roleName) : []), lens && word("lens")]
      : [word("day_length", { length: duration(options.day) }), roster && word("custom"), ...rules.map((rule) => word(`house.${rule}`))];
  const timer = options.timer && word("seconds", { seconds: options.timer });
  return [...ofGame, timer, minutes && say("phone.lobby.minutes", { minutes })].filter(Boolean);
}

function councilOptions({ settings: { mode, extras, lens } }) {
  const extra = (role) =>
    toggle(roleName(role), extras.includes(role), (on) => setSettings({ extras: including(extras, role, on) }), say(`role.${role}.motto`));
  const modes = MODES.map((name) => [name, word(`mode.${name}`)]);
  return panel(
    word("roles"),
    segmented(word("roles"), modes, mode, (chosen) => setSettings({ mode: chosen, extras: [] })),
    h("div", mode === "custom" && EXTRAS.map(extra)),
    toggle(word("lens"), lens, (on) => setSettings({ lens: on }), word("lens_hint")),
  );
}

function wolvesOptions({ day, settings: { house_rules: rules, roster } }) {
  const paces = Object.entries(offers.paces).map(([name, seconds]) => [seconds, word(`pace.${name}`)]);
  const houseRule = (rule) =>
    toggle(word(`house.${rule}`), rules.includes(rule), (on) => setSettings({ house_rules: including(rules, rule, on) }), word(`house.${rule}_hint`));
  return [
    panel(
      word("pace"),
      segmented(word("pace"), paces, day, (seconds) => configure({ day: seconds })),
      numberField(word("day"), day / 60, (minutes) => configure({ day: minutes * 60 })),
    ),
    rosterPanel(roster, (chosen) => setSettings({ roster: chosen })),
    panel(word("house"), offers.wolves.houseRules.map(houseRule)),
  ];
}

function tableOptions({ timer }) {
  const { fewest, most } = offers[gameName()];
  const { capacity, seats } = room();
  return panel(
    null,
    toggle(word("timers"), Boolean(timer), (on) => configure({ timer: on ? offers.timer.usual : null }), word("timers_hint")),
    Boolean(timer) && numberField(word("timer"), timer, (seconds) => configure({ timer: seconds })),
    stepper(word("players"), capacity, (players) => configure({ players }), Math.max(fewest, seats.length), most),
  );
}

export function optionsPage() {
  const { options } = room();
  const { controls } = state.update;
  const games = GAMES.map((game) => [game, say(`common.game.${game}`)]);
  const chooseGame = (game) => game === gameName() || configure({ settings: { game }, players: null });
  return h(
    ".scroll.stack",
    h("p.small.muted", word("fixed")),
    h(
      "fieldset.stack",
      { disabled: !controls },
      segmented(word("game"), games, gameName(), chooseGame),
      h(".stack", gameName() === "council" ? councilOptions(options) : wolvesOptions(options)),
      tableOptions(options),
    ),
    controls && doorControls(),
  );
}
