// Draws the bundle's art. Nothing here makes a request.

import { art, theme } from "../core/bundle.js";
import { h } from "../core/dom.js";

const urls = Object.fromEntries(
  Object.entries(art).map(([name, svg]) => [name, `data:image/svg+xml,${encodeURIComponent(svg)}`]),
);

const stencil = (name) =>
  h("i.icon", { "aria-hidden": true, style: { "--art": `url("${urls[name]}")` } });

export const icon = (name) => stencil(`icons/${name}`);
export const emblem = (look) => stencil(`emblems/${look % theme.seats.length}`);
export const picture = (name, alt = "") =>
  h("img.picture", { src: urls[name], alt, draggable: "false" });

export function avatar(look) {
  return h(
    "span.avatar",
    { style: { "--seat": theme.seats[look % theme.seats.length] } },
    emblem(look),
  );
}

/** An icon that says something, so that a screen reader says it too. */
export function sign(name, label, tone = "plain") {
  return h(`span.sign.${tone}`, { role: "img", "aria-label": label, title: label }, icon(name));
}
