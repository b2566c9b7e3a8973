// Spirit Wolves' board and its record of votes.

import { offers } from "../core/bundle.js";
import { h } from "../core/dom.js";
import { board, nameOf, namesOf, room } from "../core/state.js";
import { roleName, say } from "../core/words.js";
import { icon, sign } from "../kit/art.js";
import { secondsLeft } from "./clock.js";
import { table } from "./table.js";

const CAUSES = {
  lynch: "gavel",
  attack: "skull",
  virus: "virus",
  removed: "leave",
  killed: "skull",
};

const targetName = (target) => (target === null ? say("wolves.word.no_lynch") : nameOf(target));

function hoursGone() {
  const { hour, day_began: began, day_ends: ends } = board();
  const left = secondsLeft();
  const now = left === null ? hour : ends - (left * offers.dayHours) / room().options.day;
  return [Math.max(0, now - began), Math.round(ends - began)];
}

function sky() {
  const { phase, majority, alive } = board();
  if (phase !== "day") {
    return [
      h(".heavens", icon(phase === "dawn" ? "dawn" : "moon")),
      h("small", say("phone.wolves.alive", { count: alive.length })),
    ];
  }
  const [gone, hours] = hoursGone();
  return [
    h(".arc", h("span.sun", { style: { "--turn": `${(180 * gone) / hours}deg` } }, icon("sun"))),
    h("small", say("phone.wolves.hour", { hour: Math.floor(gone), hours })),
    h("b", say("phone.wolves.majority", { count: majority })),
  ];
}

function dress(seat) {
  const { deaths, votes } = board();
  const death = deaths.find(({ who }) => who === seat);
  if (death) {
    const signs = sign(CAUSES[death.cause], say(`board.cause.${death.cause}`), "muted");
    return {
      marks: { dead: true },
      signs,
      caption: death.role ? roleName(death.role) : say("phone.seat.dead"),
    };
  }
  const count = votes.filter(({ target }) => target === seat).length;
  const cast = votes.find(({ voter }) => voter === seat);
  return {
    signs:
      count > 0 &&
      h("b.badge", { role: "img", "aria-label": say("board.has_votes", { count }) }, count),
    caption: cast && [icon("next"), h("bdi", targetName(cast.target))],
  };
}

function tally(votes) {
  const rows = [...new Set(votes.map(({ target }) => target))]
    .map((target) => [
      target,
      votes.filter((vote) => vote.target === target).map(({ voter }) => voter),
    ])
    .sort(([, some], [, others]) => others.length - some.length);
  const row = ([target, voters]) =>
    h(
      "li",
      h("b.badge", voters.length),
      h("p", h("bdi", targetName(target)), h("small", namesOf(voters))),
    );
  return h("ol.tally", rows.map(row));
}

function votes() {
  const { days, number, phase, votes: standing } = board();
  const all = [...days, ...(phase === "day" ? [{ number, votes: standing }] : [])].filter(
    (day) => day.votes.length,
  );
  return all.length
    ? all.reverse().map((day) => [h("h3", say("wolves.title.day", day)), tally(day.votes)])
    : null;
}

function title() {
  const { phase, number } = board();
  return say(`board.${phase}`, { number });
}

export const wolves = {
  title,
  votes,
  roles: () => board().roster,
  draw: () => table(dress, sky()),
};
