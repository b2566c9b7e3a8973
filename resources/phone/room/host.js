// The host's controls over the door and the clock.

import { offers } from "../core/bundle.js";
import { h } from "../core/dom.js";
import { send } from "../core/link.js";
import { board, room, state } from "../core/state.js";
import { say } from "../core/words.js";
import { button, field, form, panel, setField, toggle } from "../kit/controls.js";
import { closeSheet, confirm } from "../kit/sheets.js";

const word = (key) => say(`phone.host.${key}`);
const setDoor = (changes) => send({ type: "set_door", ...changes });

function setPassword() {
  setDoor({ password: state.fields.newPassword });
  setField("newPassword", "");
}

export function doorControls() {
  const { locked, password, phones, copies } = room();
  const phonesOff = () => confirm(word("phones_off"), word("phones_warning"), () => setDoor({ phones: false }));
  return panel(
    word("door"),
    toggle(word("lock"), locked, (on) => setDoor({ locked: on }), word("lock_hint")),
    toggle(word("phones"), phones, phonesOff),
    !board() && toggle(word("copies"), copies, (on) => setDoor({ copies: on }), word("copies_hint")),
    form(
      ".inline",
      setPassword,
      field(word("password"), "newPassword", { maxlength: offers.longestPassword, autocapitalize: "none" }),
      button(word("set_password"), null, { disabled: !state.fields.newPassword }),
    ),
    password && button(word("no_password"), () => setDoor({ password: "" }), { symbol: "unlock" }),
  );
}

export function clockControls() {
  const paused = room().clock.paused_at !== null;
  const { phase, stage } = board();
  const pause = () => {
    send({ type: "pause", paused: !paused });
    closeSheet();
  };
  const skip = () => confirm(word("skip"), word("skip_warning"), () => send({ type: "skip", stage }));
  return h(
    ".stack",
    (paused || room().clock.deadline !== null) && button(word(paused ? "resume" : "pause"), pause, { symbol: paused ? "play" : "pause" }),
    phase === "day" && button(word("skip"), skip, { symbol: "skip" }),
  );
}
