// Council's board and its record of votes.

import { offers } from "../core/bundle.js";
import { h } from "../core/dom.js";
import { lastOf } from "../core/lists.js";
import { board, namesOf, room } from "../core/state.js";
import { say } from "../core/words.js";
import { avatar, icon, picture, sign } from "../kit/art.js";
import { table } from "./table.js";

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

function expeditionMark(size, index) {
  const { ending, phase, expeditions, sabotages_needed: needed } = board();
  const done = expeditions[index];
  const outcome = done && say(done.succeeded ? "phone.council.succeeded" : "phone.council.failed");
  const label = [
    say("board.expedition_number", { number: index + 1 }),
    say("phone.council.size", { size }),
    outcome,
  ];
  const marks = {
    good: done?.succeeded,
    bad: done && !done.succeeded,
    current: !ending && phase !== "identify" && index === expeditions.length,
  };
  const sabotages = done?.sabotages > 0 && [icon("dagger"), done.sabotages];
  return h(
    "li",
    { marks },
    h(
      "span.medal",
      { role: "img", "aria-label": label.filter(Boolean).join(", ") },
      done ? icon(done.succeeded ? "trophy" : "cross") : size,
    ),
    h(
      "small",
      { title: done && say("board.sabotages", { count: done.sabotages }) },
      sabotages || (needed[index] > 1 && say("board.two_mark")),
    ),
  );
}

function dress(seat) {
  const { leader, team, lens_holders: lens } = board();
  return {
    marks: { ringed: team.includes(seat) },
    signs: [
      seat === leader && sign("crown", say("board.leader"), "accent"),
      seat === lastOf(lens) && sign("lens", say("board.lens")),
      team.includes(seat) && sign("flag", say("board.on_team"), "accent"),
    ],
  };
}

function centre() {
  const { phase, team, cards_in: count, rejections } = board();
  if (phase === "expedition") {
    const cards = times(team.length, (index) =>
      h("span", { marks: { empty: index >= count } }, picture("roles/back")),
    );
    return [h(".pile", cards), h("small", say("board.cards_in", { count, of: team.length }))];
  }
  const most = offers.council.rejections;
  const pips = times(most, (index) =>
    h("span.pip", { marks: { bad: index < rejections } }, index < rejections && icon("cross")),
  );
  return [
    h(".pips", pips),
    h("small", say("phone.council.rejections", { count: rejections, most })),
  ];
}

export function voteSign(approves) {
  return approves
    ? sign("check", say("council.word.approve"), "good")
    : sign("cross", say("council.word.reject"), "bad");
}

function voteRow({ look, name }, seat) {
  const cell = ({ leader, team, approvals }) =>
    h(
      "td",
      h(
        "span.vote",
        {
          marks: { ringed: team.includes(seat) },
          title: team.includes(seat) && say("board.on_team"),
        },
        voteSign(approvals.includes(seat)),
      ),
      seat === leader && sign("crown", say("board.leader"), "accent"),
    );
  return h(
    "tr",
    h("th", { scope: "row" }, h("span", avatar(look), h("bdi", name))),
    board().proposals.map(cell),
  );
}

function votes() {
  const { proposals, lens_holders: lens } = board();
  if (!proposals.length) return null;
  const head = ({ expedition, approved }) =>
    h(
      "th",
      { scope: "col", title: say("board.expedition_number", { number: expedition }) },
      expedition,
      sign(
        approved ? "flag" : "minus",
        say(approved ? "phone.council.approved" : "phone.council.rejected"),
        approved ? "accent" : "muted",
      ),
    );
  const mounted = (grid) => (grid.scrollLeft = grid.scrollWidth);
  return [
    h(
      ".grid",
      { tabindex: 0, mounted },
      h(
        "table",
        h(
          "thead",
          h("tr", h("th", { scope: "row" }, say("phone.council.grid_corner")), proposals.map(head)),
        ),
        h("tbody", room().seats.map(voteRow)),
      ),
    ),
    h("p.small.muted", say("phone.council.legend")),
    lens.length > 0 && h("p.small", say("phone.council.lens_path", { who: namesOf(lens) })),
  ];
}

function title() {
  const { phase, expeditions } = board();
  if (phase === "deal") return say("board.deal");
  if (phase === "identify") return say("phone.council.identify");
  if (phase === "inspect" || phase === "finding") return say("board.inspect");
  return say("board.expedition_number", { number: expeditions.length + 1 });
}

export const track = () => h("ol.track", board().sizes.map(expeditionMark));

export const council = {
  title,
  votes,
  roles: () => board().in_play,
  draw: () => [track(), table(dress, centre())],
};
