// The role card, on the page only for as long as it is held.

import { h } from "../core/dom.js";
import { disclose, release } from "../core/privacy.js";
import { me, own, state, told } from "../core/state.js";
import { roleName, say } from "../core/words.js";
import { picture } from "../kit/art.js";
import { evenGlow } from "../kit/glow.js";
import { amend } from "./draft.js";
import { markRead } from "./unread.js";

function hold() {
  disclose({ holding: true });
  if (!state.holding) return;
  markRead("role");
  if (me().prompt) amend({ sawRole: true });
}

/** What makes a button show the role while it is held, by finger, mouse or key. */
export function holdProps() {
  return {
    type: "button",
    onpointerdown: (event) => event.button === 0 && hold(),
    onkeydown: (event) => [" ", "Enter"].includes(event.key) && !event.repeat && hold(),
    oncontextmenu: (event) => event.preventDefault(),
    // Or the browser takes it for a long press, which Firefox ends by cancelling the touch and
    // Safari by selecting text; and a short one would click whatever comes under the finger.
    ontouchstart: (event) => event.preventDefault(),
    onblur: release,
  };
}

export const secretLines = (facts) => facts.map((fact) => h("p", told(fact)));

export function roleOverlay() {
  if (!state.holding || !own()) return null;
  const { role, side, knows, now } = own();
  return h(
    ".layer.role",
    { role: "alert", drawn: evenGlow },
    h(
      ".private",
      picture(`roles/${role}`),
      h(
        "hgroup",
        h("h2", roleName(role)),
        h("p.secret", say("phone.private.side", { side: say(`common.side.${side}`) })),
      ),
      h(
        ".secret.knowledge",
        // Run together: a held card cannot scroll, and a pack's orders are many.
        h("p", [...knows, ...now].map(told).join(" ")),
        h("p.help", say(`role.${role}.help`)),
      ),
    ),
  );
}
