// Small helpers for the page, which the shell and every player share.

const words = JSON.parse(document.getElementById("words").textContent);
const painted = new WeakMap();

export const $ = (id) => document.getElementById(id);

export const range = (count) => Array.from({ length: count }, (_, index) => index);

/** A sentence in the book's language, with its placeholders filled. `key_one` serves a count of 1. */
export function say(key, values = {}) {
  const text = (values.count === 1 && words[`${key}_one`]) || words[key];
  return text.replace(/\{(\w+)\}/g, (whole, name) => values[name] ?? whole);
}

/** Children that are strings stay text. */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function svgElement(tag, attributes = {}, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** A figure from `PlayContext.drawing`, as an element whose units are the figure's points. */
export function picture({ width, height, markup }, label) {
  const meaning = label ? { role: "img", "aria-label": label } : { "aria-hidden": true };
  const made = svgElement("svg", { viewBox: `0 0 ${width} ${height}`, ...meaning });
  made.innerHTML = markup;
  return made;
}

/** A button for `Player.tools`. Its icon is the data of an SVG path in a square of 24. */
export function tool(id, label, icon, onclick) {
  const drawing = svgElement("svg", { viewBox: "0 0 24 24", class: "icon" }, svgElement("path", { d: icon }));
  return element("button", { id, onclick }, drawing, label);
}

/** Sets only what differs. That keeps a large board quick, and what lies under a finger stays in place. */
export function change(node, properties) {
  const before = painted.get(node) ?? {};
  for (const name in properties) if (properties[name] !== before[name]) node[name] = properties[name];
  painted.set(node, properties);
}

/** The names whose values are true, as a `className`. */
export function classes(states) {
  return Object.keys(states)
    .filter((name) => states[name])
    .join(" ");
}

/** Sets CSS custom properties, named without their dashes. */
export function styled(node, variables) {
  for (const [name, value] of Object.entries(variables)) node.style.setProperty(`--${name}`, value);
  return node;
}

/** Waits for an animation, unless the reader has asked for less motion. */
export function pause(milliseconds) {
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
  return new Promise((resolve) => setTimeout(resolve, still ? 0 : milliseconds));
}
