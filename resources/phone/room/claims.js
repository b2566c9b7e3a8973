// Claims made with a button, which bots can weigh.

import { offers } from "../core/bundle.js";
import { h } from "../core/dom.js";
import { send } from "../core/link.js";
import { change, gameName, me, room } from "../core/state.js";
import { roleName, say } from "../core/words.js";
import { avatar } from "../kit/art.js";
import { button, segmented } from "../kit/controls.js";
import { closeSheet, openSheet, sheet } from "../kit/sheets.js";

let claim;

function choose(chosen) {
  claim = chosen;
  change();
}

function chip(part, value, ...face) {
  const onclick = () => choose({ kind: claim.kind, [part]: value });
  return h("button.chip", { "aria-pressed": claim[part] === value, onclick }, face);
}

function subjects() {
  if (claim.kind === "role")
    return offers[gameName()].roles.map((role) => chip("role", role, roleName(role)));
  return room().seats.map(
    ({ look, name }, seat) =>
      seat !== me().position && chip("about", seat, avatar(look), h("bdi", name)),
  );
}

function sayIt() {
  send({ type: "say", seat: me().id, claim });
  closeSheet();
}

function claimSheet() {
  const title = say("play.claim.title");
  const kinds = offers.claims.map((kind) => [kind, say(`play.claim.${kind}`)]);
  return (
    me() &&
    sheet(
      title,
      h("p.small.muted", say("play.claim.hint")),
      segmented(title, kinds, claim.kind, (kind) => choose({ kind })),
      h(".chips", subjects()),
      button(say("play.claim.say"), sayIt, {
        kind: "primary",
        disabled: (claim.role ?? claim.about) === undefined,
      }),
    )
  );
}

export function openClaims() {
  claim = { kind: "suspect" };
  openSheet(claimSheet);
}
