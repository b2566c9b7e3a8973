// Council's board and its record of votes.

import { offers } from "../core/bundle.js";
import { h } from "../core/dom.js";
import { board, namesOf, room } from "../core/state.js";
import { say } from "../core/words.js";
import { avatar, icon, picture, sign } from "../kit/art.js";
import { table } from "./table.js";

const word = (key, parts) => say(`phone.council.${key}`, parts);
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

function expeditionMark(size, index) {
  const { expeditions, sabotages_needed: needed } = board();
  const done = expeditions[index];
  const outcome = done && word(done.succeeded ? "succeeded" : "failed");
  const label = [word("expedition", { number: index + 1 }), word("size", { size }), outcome];
  const marks = { good: done?.succeeded, bad: done && !done.succeeded, current: index === expeditions.length };
  const sabotages = done?.sabotages > 0 && [icon("dagger"), done.sabotages];
  return h(
    "li",
    { marks },
    h("span.medal", { role: "img", "aria-label": label.filter(Boolean).join(", ") }, done ? icon(done.succeeded ? "trophy" : "cross") : size),
    h("small", { title: done && word("sabotages", { count: done.sabotages }) }, sabotages || (needed[index] > 1 && word("two"))),
  );
}

function dress(seat) {
  const { leader, team, lens_holders: lens } = board();
  return {
    marks: { ringed: team.includes(seat) },
    signs: [
      seat === leader && sign("crown", say("phone.seat.leader"), "accent"),
      seat === lens.at(-1) && sign("lens", say("phone.seat.lens")),
      team.includes(seat) && sign("flag", say("phone.seat.team"), "accent"),
    ],
  };
}

function centre() {
  const { phase, team, cards_in: count, rejections } = board();
  if (phase === "expedition") {
    const cards = times(team.length, (index) => h("span", { marks: { empty: index >= count } }, picture("roles/back")));
    return [h(".pile", cards), h("small", word("cards_in", { count, size: team.length }))];
  }
  const most = offers.council.rejections;
  const pips = times(most, (index) => h("span.pip", { marks: { bad: index < rejections } }, index < rejections && icon("cross")));
  return [h(".pips", pips), h("small", word("rejections", { count: rejections, most }))];
}

export function voteSign(approves) {
  return approves ? sign("check", say("council.word.approve"), "good") : sign("cross", say("council.word.reject"), "bad");
}

function voteRow({ look, name }, seat) {
  const cell = ({ leader, team, approvals }) =>
    h(
      "td",
      h("span.vote", { marks: { ringed: team.includes(seat) }, title: team.includes(seat) && say("phone.seat.team") }, voteSign(approvals.includes(seat))),
      seat === leader && sign("crown", say("phone.seat.leader"), "accent"),
    );
  return h("tr", h("th", { scope: "row" }, h("span", avatar(look), h("bdi", name))), board().proposals.map(cell));
}

function votes() {
  const { proposals, lens_holders: lens } = board();
  if (!proposals.length) return null;
  const head = ({ expedition, approved }) =>
    h("th", { scope: "col", title: word("expedition", { number: expedition }) }, expedition, sign(approved ? "flag" : "minus", word(approved ? "approved" : "rejected"), approved ? "accent" : "muted"));
  const mounted = (grid) => (grid.scrollLeft = grid.scrollWidth);
  return [
    h(".grid", { tabindex: 0, mounted }, h("table", h("thead", h("tr", h("th", { scope: "row" }, word("grid_corner")), proposals.map(head))), h("tbody", room().seats.map(voteRow)))),
    h("p.small.muted", word("legend")),
    lens.length > 0 && h("p.small", word("lens_path", { who: namesOf(lens) })),
  ];
}

function title() {
  const { phase, expeditions } = board();
  if (phase === "identify" || phase === "deal") return say("common.game.council");
  return word("expedition", { number: expeditions.length + (["inspect", "finding"].includes(phase) ? 0 : 1) });
}

export const track = () => h("ol.track", board().sizes.map(expeditionMark));

export const council = {
  title,
  votes,
  roles: () => board().in_play,
  draw: () => [track(), table(dress, centre())],
};
