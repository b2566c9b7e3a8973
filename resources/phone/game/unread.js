// A moderated game has no deal or dawn round, so the page itself says when there is something to
// read. It tells every living player alike, whether or not they have learned anything.

import { board, own, room } from "../core/state.js";
import { tab } from "../core/storage.js";

const MODERATED = ["live", "forum"];

const today = () => `${room().id}/${room().games_dealt}/${board().number}`;

/** "role" on the first day and "notes" on every other, until that has been opened. */
export function unreadSecret() {
  const moderatedDay = MODERATED.includes(room().mode) && board()?.phase === "day";
  if (!moderatedDay || !board().alive.includes(own()?.seat)) return null;
  return tab.get("read") === today() ? null : board().number === 1 ? "role" : "notes";
}

export function markRead(secret) {
  if (unreadSecret() === secret) tab.set("read", today());
}
