// The answer being put together for the present prompt. Nothing carries over to the next one.

import { send } from "../core/link.js";
import { waiting } from "../core/outbox.js";
import { change, gameName, me, nameOf, own, room } from "../core/state.js";
import { tab } from "../core/storage.js";
import { say } from "../core/words.js";

let current = tab.get("draft", {});

function blank(key) {
  const { questions, given, secret } = own().prompt;
  const picks = questions.map((_, index) => (secret && given?.[index]) || []);
  const [coin] = crypto.getRandomValues(new Uint8Array(1));
  return {
    key,
    picks,
    step: 0,
    card: null,
    swapped: coin % 2 === 1,
    sawRole: false,
    readyAt: null,
  };
}

/** `picks` has a list for each question, of which `step` is being asked. */
export function draft() {
  const key = `${room().id}/${me().prompt}`;
  if (current.key !== key) current = blank(key);
  return current;
}

export function amend(changes) {
  current = { ...draft(), ...changes };
  tab.set("draft", current);
  change();
}

export const question = () => own().prompt.questions[draft().step];

/** The picks for the question being asked, less any that are no longer on offer. */
export function picked() {
  const { seats, words } = question();
  return draft().picks[draft().step].filter((choice) => [...seats, ...words].includes(choice));
}

export function pick(choice) {
  const before = picked();
  const { count } = question();
  const dropped = count > 1 && before.includes(choice);
  const after = dropped
    ? before.filter((other) => other !== choice)
    : [...before, choice].slice(-count);
  amend({ picks: draft().picks.map((picks, step) => (step === draft().step ? after : picks)) });
}

export const isAnswered = () => !question() || picked().length === question().count;
export const isSending = () => waiting().some(({ prompt }) => prompt === me().prompt);

export function choiceWords(choice) {
  return typeof choice === "number" ? nameOf(choice) : say(`${gameName()}.word.${choice}`);
}

export function submit() {
  send({ type: "act", prompt: me().prompt, answer: draft().picks });
  current = {};
  tab.set("draft", current);
  change({ secret: null, holding: false });
}
