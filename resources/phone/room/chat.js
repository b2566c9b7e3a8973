// Chat. Every Spirit Wolves player has one private page that looks the same, whether it leads to
// the pack, the graveyard or a notebook, and nothing outside it stirs when a private line comes.

import { offers } from "../core/bundle.js";
import { h } from "../core/dom.js";
import { send } from "../core/link.js";
import { lastOf } from "../core/lists.js";
import { disclose } from "../core/privacy.js";
import { board, change, me, own, state, toast, told } from "../core/state.js";
import { say } from "../core/words.js";
import { avatar, icon } from "../kit/art.js";
import { button, form, iconButton, input, segmented, setField } from "../kit/controls.js";
import { openClaims } from "./claims.js";

const PRIVATE_CHANNELS = ["pack", "graveyard", "notebook"];
const NEAR_THE_END = 60;

const isPublic = (line) => line.channel === "public";
const publicLines = () => state.chat.filter(isPublic);

export const unread = () => publicLines().filter(({ at }) => at > (state.chatRead ?? at)).length;

function publicLine({ name, look, text, claim }) {
  const words = h(
    "p",
    h("bdi.speaker", name),
    h("span", { dir: "auto" }, claim && icon("claim"), text),
  );
  return h("li", look === undefined ? h("span.avatar", icon("gavel")) : avatar(look), words);
}

function privateLine({ name, text, channel }) {
  return h(
    "li.secret",
    h("p", h("bdi", name), ` (${say(`phone.chat.in.${channel}`)}): `, h("bdi", text)),
  );
}

function transcript(key, lines) {
  const onscroll = ({ target }) => {
    target.readingBack =
      target.scrollHeight - target.scrollTop - target.clientHeight > NEAR_THE_END;
  };
  const drawn = (list) => list.readingBack || (list.scrollTop = list.scrollHeight);
  const empty = h("li.empty.muted", say("play.chat.empty"));
  return h(
    "ol.scroll.transcript",
    { key, "aria-live": "polite", tabindex: 0, onscroll, drawn },
    lines.length ? lines : empty,
  );
}

function speak(channel) {
  const text = state.fields[channel] ?? "";
  if (!text.trim()) return;
  setField(channel, "");
  send({ type: "say", seat: me().id, channel, text }, (why) => {
    if (!why) return;
    toast(told(why));
    if (!state.fields[channel]) setField(channel, text);
  });
}

function composer(channel) {
  if (!me()?.channels.includes(channel)) return h("p.dock.small.muted", say("room.chat.closed"));
  const label = say(`phone.chat.to.${channel}`);
  return form(
    ".dock.inline",
    () => speak(channel),
    channel === "public" &&
      board()?.ending === null &&
      iconButton("claim", say("play.claim.title"), openClaims),
    input(channel, {
      placeholder: label,
      "aria-label": label,
      maxlength: offers.longestChat,
      enterkeyhint: "send",
    }),
    iconButton("send", say("play.chat.send")),
  );
}

function publicPage() {
  const lines = publicLines();
  state.chatRead = lastOf(lines)?.at ?? 0;
  return [transcript("public", lines.map(publicLine)), composer("public")];
}

function privatePage() {
  if (state.secret !== "chat") {
    return h(
      ".scroll.centre",
      button(say("phone.chat.open"), () => disclose({ secret: "chat" }), { symbol: "lock" }),
    );
  }
  const lines = state.chat.filter((line) => !isPublic(line));
  const channel = PRIVATE_CHANNELS.find((name) => me().channels.includes(name));
  return [transcript("private", lines.map(privateLine)), composer(channel)];
}

function turnTo(chatPage) {
  change({ chatPage, secret: null });
  if (chatPage === "private") disclose({ secret: "chat" });
}

export function chatPage() {
  const hasPrivate = own()?.game === "wolves";
  const pages = ["public", "private"].map((name) => [name, say(`phone.chat.${name}`)]);
  return h(
    ".chat",
    hasPrivate && segmented(say("phone.tab.chat"), pages, state.chatPage, turnTo),
    hasPrivate && state.chatPage === "private" ? privatePage() : publicPage(),
  );
}
