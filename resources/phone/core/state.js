// All that the page knows. Screens are functions of it: change it, and they are drawn again.

import { device, tab } from "./storage.js";
import { isolate, listing, render } from "./words.js";

const TOAST_MS = 5000;

export const state = {
  status: "connecting", // or connected, lost, refused
  refusal: null,
  whereabouts: null,
  update: null,
  clockOffset: 0,
  chat: [],
  chatRead: null, // when the last line that has been seen was said
  watching: tab.get("watching", false),
  returning: false,
  tab: "table",
  chatPage: "public",
  sheet: null, // a function that draws it
  toast: null,
  reveals: [],
  secret: null, // the private thing that is open: a prompt's id, "notes" or "chat"
  holding: false,
  fields: { name: device.get("name", ""), pin: device.get("pin", "") },
};

let draw = () => {};
let queued = false;
let toastTimer;

export function drawWith(drawPage) {
  draw = drawPage;
}

export function change(changes = {}) {
  Object.assign(state, changes);
  if (queued) return;
  queued = true;
  queueMicrotask(() => {
    queued = false;
    draw();
  });
}

export function toast(text) {
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => change({ toast: null }), TOAST_MS);
  change({ toast: text });
}

export const room = () => state.update.room;
export const board = () => state.update?.game?.board;
export const own = () => state.update?.game?.seats[0];
export const me = () => state.update?.mine[0];
export const gameName = () => room().options.settings.game;
export const nameOf = (seat) => room().seats[seat].name;
export const namesOf = (seats) => listing(seats.map((seat) => isolate(nameOf(seat))));
export const told = (fact) => render(fact, state.update?.room.seats.map((seat) => seat.name) ?? []);
export const hostTime = () => Date.now() / 1000 + state.clockOffset;
