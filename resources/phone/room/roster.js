// The roles of a Spirit Wolves table, standard or custom.

import { offers } from "../core/bundle.js";
import { h } from "../core/dom.js";
import { room } from "../core/state.js";
import { roleName, say } from "../core/words.js";
import { panel, stepper, toggle } from "../kit/controls.js";
import { roleShelf } from "./book.js";

const { entries, limits, rosters, chances, fewest, most, original } = offers.wolves;

function editor(roster, set) {
  return entries.map((entry) => {
    const others = roster.filter((role) => role !== entry);
    const setCount = (count) => set([...others, ...Array(count).fill(entry)]);
    return stepper(
      roleName(entry),
      roster.length - others.length,
      setCount,
      ...(limits[entry] ?? [0, most]),
    );
  });
}

function outlook(shares) {
  const share = ([side, chance]) =>
    say("setup.chance", { side: say(`common.side.${side}`), percent: Math.round(100 * chance) });
  return h("p", Object.entries(shares).map(share).join(" · "), h("small", say("setup.chances")));
}

function standard(players) {
  return [
    h(
      "p.small.muted",
      say(players === original ? "setup.size.original" : "setup.size.variant", { count: players }),
    ),
    roleShelf(rosters[players]),
    room().options.settings.house_rules.length === 0 && outlook(chances[players]),
  ];
}

export function rosterPanel(roster, set) {
  const players = Math.min(most, Math.max(fewest, room().seats.length));
  return panel(
    say("setup.roles"),
    toggle(say("setup.roster"), Boolean(roster), (on) => set(on ? rosters[players] : null)),
    roster
      ? [h("p.small.muted", say("common.players", { count: roster.length })), editor(roster, set)]
      : standard(players),
  );
}
