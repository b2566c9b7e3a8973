// Public moments: votes turning over, expedition cards one by one, the news of dusk and dawn.

import { h } from "../core/dom.js";
import { lastOf } from "../core/lists.js";
import { change, namesOf, room, state, told } from "../core/state.js";
import { say } from "../core/words.js";
import { avatar, icon, picture } from "../kit/art.js";
import { button } from "../kit/controls.js";
import { layer } from "../kit/sheets.js";
import { voteSign } from "./council.js";

const BEAT_MS = 700;
const LINGER_MS = 4500;
const NEWS_SYMBOLS = {
  "wolves.news.virus_by_day": "virus",
  "wolves.news.night": "moon",
  "wolves.news.day": "dawn",
};

const onBeat = (beat) => ({ style: { "--delay": `${beat * BEAT_MS}ms` } });

const turningCard = (name, alt, beat) =>
  h("span.turning", onBeat(beat), picture("roles/back"), picture(name, alt));

const lead = (key, team) => h("p.tidings", say(key, { team: namesOf(team) }));

function verdict(text, good, detail, beat) {
  return h(
    "hgroup.late",
    onBeat(beat),
    h(`h2.title.${good ? "good" : "bad"}`, text),
    h("p", detail),
  );
}

function votesReveal({ team, approvals, approved }) {
  const { seats } = room();
  const ballot = ({ look, name }, seat) =>
    h(
      "li",
      avatar(look),
      h("bdi", name),
      h("span.late", onBeat(1), voteSign(approvals.includes(seat))),
    );
  const tally = say("phone.council.tally", {
    ayes: approvals.length,
    noes: seats.length - approvals.length,
  });
  return {
    beats: 2,
    content: [
      lead("board.reveal.votes", team),
      h("ul.ballots", seats.map(ballot)),
      verdict(
        say(approved ? "phone.council.approved" : "phone.council.rejected"),
        approved,
        tally,
        2,
      ),
    ],
  };
}

/** Sabotages come last: the order says nothing of who played them. */
function expeditionReveal({ team, sabotages, succeeded }) {
  const cards = team.map((_, index) => (index < team.length - sabotages ? "success" : "sabotage"));
  const turned = cards.map((card, index) =>
    turningCard(`cards/${card}`, say(`council.word.${card}`), index + 1),
  );
  const beats = cards.length + 1;
  const outcome = verdict(
    say(succeeded ? "phone.council.succeeded" : "phone.council.failed"),
    succeeded,
    sabotages > 0 && say("board.sabotages", { count: sabotages }),
    beats,
  );
  return { beats, content: [lead("board.reveal.cards", team), h(".spread", turned), outcome] };
}

function newsReveal(news, deaths) {
  const symbol = lastOf(news.map(({ key }) => NEWS_SYMBOLS[key]).filter(Boolean)) ?? "gavel";
  const cards = deaths
    .filter(({ role }) => role)
    .map(({ role }, index) => turningCard(`roles/${role}`, "", index + 1));
  const lines = news.map((fact, index) => h("p.late", onBeat(index), told(fact)));
  return {
    beats: news.length,
    content: [
      cards.length ? h(".spread", cards) : h(".heavens", icon(symbol)),
      h(".stack.tidings", lines),
    ],
  };
}

export function revealsBetween(before, after) {
  if (after.game === "council") {
    return [
      ...after.proposals.slice(before.proposals.length).slice(-1).map(votesReveal),
      ...after.expeditions.slice(before.expeditions.length).slice(-1).map(expeditionReveal),
    ];
  }
  const news = after.news.slice(before.news.length);
  return news.length && before.phase !== "deal"
    ? [newsReveal(news, after.deaths.slice(before.deaths.length))]
    : [];
}

export const skipReveal = () => change({ reveals: state.reveals.slice(1) });

export function revealScreen() {
  const [reveal] = state.reveals;
  if (!reveal) return null;
  const finish = () => state.reveals[0] === reveal && skipReveal();
  reveal.timer ??= setTimeout(finish, reveal.beats * BEAT_MS + LINGER_MS);
  const goOn = button(say("play.continue"), finish);
  return layer(
    ".reveal",
    say("play.tab.news"),
    { key: reveal, onclick: finish },
    h(".scroll.centre", reveal.content),
    h(".dock", goOn),
  );
}
