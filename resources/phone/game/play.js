// The table tab of a game: what is happening, the board, and what this player may do.

import { h } from "../core/dom.js";
import { board, namesOf, own, told } from "../core/state.js";
import { isolate, say } from "../core/words.js";
import { button, deliberate } from "../kit/controls.js";
import { council } from "./council.js";
import { choiceWords, isAnswered, isSending, pick, picked, question, submit } from "./draft.js";
import { endingDock, endingPage } from "./ending.js";
import { openPrompt } from "./private.js";
import { wolves } from "./wolves.js";

const MOST_NAMED = 4;

export const game = () => ({ council, wolves })[board().game];

export const gameTitle = () => (board().ending ? say("board.over") : game().title());

function awaited() {
  const seats = board().awaited;
  if (seats.length === 1 && seats[0] === own()?.seat) return say("phone.waiting_for_you");
  if (seats.length > MOST_NAMED) return say("play.waiting_for_many", { count: seats.length });
  return seats.length > 0 && say("play.waiting_for", { who: namesOf(seats) });
}

export function tablePage() {
  if (board().ending) return endingPage();
  const headline = h(
    "p.headline",
    { role: "status" },
    told(board().headline),
    " ",
    h("span.muted", awaited()),
  );
  return h(".scroll.play", headline, game().draw());
}

function guidance({ given }) {
  const { text, count } = question();
  if (count > 1 && picked().length)
    return say("phone.picked", { count: picked().length, size: count });
  if (count > 1) return say("phone.touch_team", { size: count });
  if (given) return say("play.desk.your_vote", { pick: isolate(choiceWords(given[0][0])) });
  return `${told(text)} ${say("phone.touch")}`;
}

function openChoice(prompt) {
  const { words, count } = question();
  const wordButton = (word) =>
    button(choiceWords(word), () => pick(word), { "aria-pressed": picked().includes(word) });
  const offered = words.filter((word) => word !== "unvote" || prompt.given);
  const [choice] = picked();
  const named = count === 1 && typeof choice === "number";
  const label = named
    ? say("phone.confirm_choice", { choice: isolate(choiceWords(choice)) })
    : say("curtain.confirm");
  return [
    h("p.small.muted", guidance(prompt)),
    h(
      ".row.tight",
      offered.map(wordButton),
      button(label, deliberate(submit), { kind: "primary", disabled: !isAnswered() }),
    ),
  ];
}

export function gameDock() {
  if (board().ending) return endingDock();
  const { prompt, seat } = own();
  if (!prompt)
    return board().alive?.includes(seat) === false && h("p.small.muted", say("wolves.now.dead"));
  if (isSending()) return h("p.muted", say("phone.sending"));
  if (!prompt.secret) return openChoice(prompt);
  const words = say(prompt.awaited ? `play.desk.open.${prompt.kind}` : "phone.change_picks");
  return button(words, openPrompt, { kind: prompt.awaited ? "primary" : "plain", symbol: "lock" });
}
