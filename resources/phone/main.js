// Starts the page, takes in what the room sends, and chooses the screen.

import { h, patch } from "./core/dom.js";
import { startLink } from "./core/link.js";
import { lastOf } from "./core/lists.js";
import { conceal, guardSecrets } from "./core/privacy.js";
import { board, change, drawWith, me, state, toast, told } from "./core/state.js";
import { privateScreen } from "./game/private.js";
import { revealScreen, revealsBetween, skipReveal } from "./game/reveals.js";
import { roleOverlay } from "./game/role.js";
import { closeSheet } from "./kit/sheets.js";
import { themeName, useTheme } from "./kit/theme.js";
import { openBook } from "./room/book.js";
import { doorScreen, waitingScreen } from "./room/door.js";
import { frame, wide } from "./room/frame.js";

function receive(message) {
  if (message.type === "update") takeUpdate(message);
  if (message.type === "chat") takeChat(message);
}

function takeChat({ lines, replace }) {
  const chat = replace ? lines : [...state.chat, ...lines];
  change({ chat, chatRead: state.chatRead ?? state.update.now });
}

const gameOf = (update) => update?.game && `${update.room.id}/${update.room.games_dealt}`;

function takeUpdate(update) {
  const before = state.update;
  change({
    update,
    status: "connected",
    refusal: null,
    clockOffset: update.now - Date.now() / 1000,
  });
  if (gameOf(before) !== gameOf(update)) {
    change({
      tab: "table",
      chatPage: "public",
      sheet: null,
      reveals: [],
      secret: null,
      holding: false,
    });
  } else if (update.game) {
    change({ reveals: [...state.reveals, ...revealsBetween(before.game.board, board())] });
    if (board().ending && !before.game.board.ending) change({ tab: "table", secret: null });
    if (state.secret === before.mine[0]?.prompt && state.secret !== me()?.prompt) conceal();
  }
  const notice = lastOf(update.room.notices);
  if (before && notice && notice.at !== lastOf(before.room.notices)?.at) toast(told(notice.fact));
}

function screen() {
  if (!state.update || state.status === "refused") return waitingScreen();
  return me() || state.watching ? frame() : doorScreen();
}

function draw() {
  const inRoom = state.update && state.status !== "refused";
  const cover = inRoom && (state.sheet?.() || privateScreen() || revealScreen());
  patch(document.getElementById("page"), [
    h(".screen", { inert: Boolean(cover) }, screen()),
    cover,
    inRoom && roleOverlay(),
    h(".toasts", { role: "status" }, state.toast && h("p.toast", state.toast)),
  ]);
}

function pressKey(event) {
  if (event.key === "Escape") {
    if (state.sheet) closeSheet();
    else if (!state.secret) skipReveal();
    conceal();
  } else if (event.key === "F1" && state.update) {
    event.preventDefault();
    openBook();
  } else if (event.repeat && event.key === "Enter") {
    event.preventDefault(); // a held key must not carry through to the next screen
  }
}

useTheme(themeName());
drawWith(draw);
guardSecrets();
addEventListener("keydown", pressKey);
wide.addEventListener("change", () => change());
setInterval(() => state.update?.room.clock.deadline && !document.hidden && change(), 500);
startLink(receive);
change();
