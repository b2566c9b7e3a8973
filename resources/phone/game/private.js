// Secret prompts. Every role gets the same layout, the same light and the same number of presses:
// all the living are shown alike whoever may be picked, and two places are kept for words.

import { h } from "../core/dom.js";
import { conceal, disclose } from "../core/privacy.js";
import { board, change, me, own, room, state, told } from "../core/state.js";
import { say } from "../core/words.js";
import { emblem, icon, picture } from "../kit/art.js";
import { button, deliberate, iconButton } from "../kit/controls.js";
import { evenGlow } from "../kit/glow.js";
import { layer } from "../kit/sheets.js";
import { clock } from "./clock.js";
import { amend, choiceWords, draft, isAnswered, pick, picked, question, submit } from "./draft.js";
import { holdProps, secretLines } from "./role.js";
import { markRead } from "./unread.js";

const LEAST_STAY_MS = 3000;
const STAYS = ["deal", "night", "dawn", "finding"];
const WORD_PLACES = [0, 1];

export function openPrompt() {
  if (STAYS.includes(own().prompt.kind)) {
    amend({ readyAt: draft().readyAt ?? Date.now() + LEAST_STAY_MS });
    setTimeout(change, Math.max(0, draft().readyAt - Date.now()) + 20);
  }
  disclose({ secret: me().prompt });
}

export function openNotes() {
  disclose({ secret: "notes" });
  if (state.secret === "notes") markRead("notes");
}

function chip(choice, offered, symbol) {
  const chosen = picked().includes(choice);
  const props = { disabled: !offered, "aria-pressed": chosen, onclick: () => pick(choice) };
  return h(
    "button.chip",
    props,
    chosen ? icon("check") : symbol,
    h("bdi", choice === undefined ? "·" : choiceWords(choice)),
  );
}

function people() {
  const { seats, words } = question();
  const shown = board().alive ?? room().seats.map((_, seat) => seat);
  return [
    h(
      ".chips.people",
      // With nobody on offer, a whole grid of struck names would give the role away.
      { marks: { offered: seats.length > 0 } },
      shown.map((seat) => chip(seat, seats.includes(seat), emblem(room().seats[seat].look))),
    ),
    board().alive &&
      h(
        ".chips.words",
        WORD_PLACES.map((place) => chip(words[place], place < words.length, null)),
      ),
  ];
}

/** Two cards may bear the same word, so the choice is shown by its place.
 *  An expedition's lie face down: a Sabotage card's picture could be told from across the table. */
function cards(faceDown) {
  const { words } = question();
  const card = (word, place) => {
    const chosen = draft().card === place;
    const onclick = () => {
      pick(word);
      amend({ card: place });
    };
    return h(
      "button.card",
      { "aria-pressed": chosen, onclick },
      picture(faceDown ? "roles/back" : `cards/${word}`),
      h("span", chosen && icon("check"), choiceWords(word)),
    );
  };
  return h(".hand", (faceDown && draft().swapped ? [...words].reverse() : words).map(card));
}

function choices(kind) {
  return kind === "vote" || kind === "cards" ? cards(kind === "cards") : people();
}

function token(kind) {
  return h(
    ".token",
    kind === "deal"
      ? h("button", { ...holdProps(), "aria-hidden": true, tabindex: -1 }, picture("roles/back"))
      : icon("lens"),
  );
}

function actions({ kind, questions }) {
  const { step, sawRole, readyAt } = draft();
  if (step < questions.length - 1) {
    return button(say("phone.next"), () => amend({ step: step + 1 }), {
      kind: "primary",
      disabled: !isAnswered(),
    });
  }
  const disabled = !isAnswered() || Date.now() < readyAt || (kind === "deal" && !sawRole);
  return button(say("curtain.confirm"), deliberate(submit), { kind: "primary", disabled });
}

function screen(key, ...children) {
  const title = say("phone.private");
  const header = h(
    "header.bar",
    icon("lock"),
    h("h2", title),
    clock(),
    iconButton("close", say("kit.close"), conceal),
  );
  return layer(".curtain", title, { key, drawn: evenGlow }, h(".private", header, children));
}

function promptScreen() {
  const { prompt, now, knows } = own();
  const { kind, questions } = prompt;
  const { step } = draft();
  const progress =
    questions.length > 1 && say("phone.private.step", { step: step + 1, steps: questions.length });
  const note =
    kind === "deal" ? h("p", say("curtain.never_show")) : secretLines(now.length ? now : knows);
  const asked = question() && (kind !== "deal" || (draft().sawRole && !state.holding));
  return screen(
    me().prompt,
    h(
      ".scroll.stack",
      { "data-kind": kind },
      STAYS.includes(kind) && h(".secret.note", { tabindex: 0 }, note),
      asked &&
        h(
          "p.question",
          { role: "status", marks: { secret: STAYS.includes(kind) } },
          told(question().text),
          h("span.muted", progress),
        ),
      asked ? choices(kind) : token(kind),
    ),
    h(
      ".dock",
      kind === "deal" &&
        button(say("phone.private.hold"), () => {}, {
          symbol: "eye",
          ...holdProps(),
          marks: { hold: true },
        }),
      h(
        ".row",
        step > 0 && button(say("kit.back"), () => amend({ step: step - 1 })),
        actions(prompt),
      ),
    ),
  );
}

function notesScreen() {
  const { knows, notes } = own();
  const results = notes.length ? secretLines(notes) : h("p", say("phone.private.no_notes"));
  return screen("notes", h(".scroll.stack.secret", { tabindex: 0 }, secretLines(knows), results));
}

export function privateScreen() {
  if (!state.secret || !own()) return null;
  if (state.secret === "notes") return notesScreen();
  return state.secret === me().prompt && promptScreen();
}
