// Buttons and form controls, each at least a thumb wide.

import { h } from "../core/dom.js";
import { change, state } from "../core/state.js";
import { say } from "../core/words.js";
import { icon } from "./art.js";

/** `kind` is plain, primary, quiet or danger. Without `onclick` it submits its form. */
export function button(text, onclick, { kind = "plain", symbol, ...props } = {}) {
  const type = onclick ? "button" : "submit";
  return h(
    `button.button.${kind}`,
    { type, onclick, ...props },
    symbol && icon(symbol),
    h("span", text),
  );
}

export function iconButton(symbol, label, onclick, props = {}) {
  const type = onclick ? "button" : "submit";
  return h(
    "button.round",
    { type, onclick, "aria-label": label, title: label, ...props },
    icon(symbol),
  );
}

/** For a press that decides something: the second half of a double click does not count. */
export const deliberate = (action) => (event) => event.detail > 1 || action();

export function toggle(text, on, set, hint) {
  return h(
    "button.toggle",
    { type: "button", role: "switch", "aria-checked": on, onclick: () => set(!on) },
    h("span", text, hint && h("small", hint)),
    h("span.knob", icon(on ? "check" : "minus")),
  );
}

/** `choices` pairs each value with its words. */
export function segmented(label, choices, value, set) {
  const segment = ([choice, words]) =>
    h(
      "button",
      { type: "button", "aria-pressed": choice === value, onclick: () => set(choice) },
      words,
    );
  return h(".segmented", { role: "group", "aria-label": label }, choices.map(segment));
}

export function stepper(name, value, set, least, most) {
  return h(
    ".stepper",
    h("span", name),
    iconButton("minus", say("kit.less", { name }), () => set(value - 1), {
      disabled: value <= least,
    }),
    h("b", value),
    iconButton("plus", say("kit.more", { name }), () => set(value + 1), {
      disabled: value >= most,
    }),
  );
}

/** The room checks the number, and says why if it will not do. */
export function numberField(name, value, set) {
  const onchange = ({ target }) => target.value && set(target.valueAsNumber);
  const drawn = (input) => input === document.activeElement || (input.value = value);
  return h(
    "label.stepper",
    h("span", name),
    h("input", { type: "number", step: "any", onchange, drawn }),
  );
}

export function setField(name, value) {
  change({ fields: { ...state.fields, [name]: value } });
}

/** Its text is `state.fields[name]`. */
export function input(name, props) {
  const oninput = ({ target }) => setField(name, target.value);
  return h("input", {
    key: name,
    value: state.fields[name] ?? "",
    dir: "auto",
    autocomplete: "off",
    oninput,
    ...props,
  });
}

export const field = (label, name, props) => h("label.field", h("span", label), input(name, props));

export function form(selector, submit, ...children) {
  const onsubmit = (event) => {
    event.preventDefault();
    submit();
  };
  return h(`form${selector}`, { onsubmit, novalidate: true }, children);
}

export const panel = (title, ...children) => h("section.panel", title && h("h2", title), children);

/** The list with `item` in it, or without. */
export const including = (list, item, on) => [
  ...list.filter((other) => other !== item),
  ...(on ? [item] : []),
];
