// The ending: every role turned over, and the story.

import { h } from "../core/dom.js";
import { send } from "../core/link.js";
import { board, me, room, state, told } from "../core/state.js";
import { roleName, say } from "../core/words.js";
import { avatar, picture, sign } from "../kit/art.js";
import { button, deliberate, panel } from "../kit/controls.js";
import { track } from "./council.js";

function title({ winner, winners }) {
  if (winner === "draw" || !me()) return say(`play.won.${winner}`);
  return say(winners.includes(me().position) ? "phone.ending.won" : "phone.ending.lost");
}

export function endingPage() {
  const { ending, headline, game } = board();
  const member = ({ look, name }, seat) =>
    h(
      "li",
      h(
        "span.portrait",
        picture(`roles/${ending.roles[seat]}`),
        avatar(look),
        ending.winners.includes(seat) && sign("trophy", say("play.winner"), "chosen"),
      ),
      h("bdi", name),
      h("small", roleName(ending.roles[seat])),
    );
  const chapter = ({ title: heading, lines }) =>
    panel(
      told(heading),
      h(
        "ol.news",
        lines.map((line) => h("li", told(line))),
      ),
    );
  const outcome = [...new Set([told(headline), told(ending.reason)])].join(" ");
  return h(
    ".scroll.stack.ending",
    { tabindex: 0 },
    h("hgroup", { role: "status" }, h("h2.title", title(ending)), h("p", outcome)),
    game === "council" && track(),
    h("ul.cast", room().seats.map(member)),
    ending.story.map(chapter),
  );
}

export function endingDock() {
  if (!state.update.controls) return h("p.small.muted", say("phone.ending.wait"));
  return button(
    say("play.rematch"),
    deliberate(() => send({ type: "reopen" })),
    { kind: "primary", symbol: "refresh" },
  );
}
