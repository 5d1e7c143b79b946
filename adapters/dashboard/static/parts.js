// The pieces that the teacher's pages are built from.

import { request } from "/static/api.js";
import { attempt, button, el } from "/static/dom.js";

export const panel = (...body) => el("section", { class: "panel" }, body);
export const heading = (title, ...controls) => el("div", { class: "heading" }, el("h2", {}, title), controls.flat().some(Boolean) && row(controls));
export const row = (...children) => el("div", { class: "row" }, children);
export const p = (...text) => el("p", {}, text);
export const note = (...text) => el("p", { class: "note" }, text);
export const tag = (text, kind = "") => el("span", { class: `tag ${kind}` }, text);
export const list = (items) => el("ul", { class: "list" }, items.map((each) => el("li", {}, each)));
export const act = (label, action, kind) => button(label, attempt(action), { class: kind });
export const quiet = (label, action, about) =>
  button(label, attempt(action), { class: "quiet", "aria-label": about && `${label}: ${about}` });
export const percent = (part, whole) => `${Math.round((100 * part) / whole)}%`;
export const clip = (text, most) => (text.length > most ? `${text.slice(0, most - 1)}…` : text);

export const field = (label, control, help) => el("label", { class: "field" }, label, control, help && el("small", {}, help));
export const input = (value, attributes = {}) => el("input", { value: value ?? "", maxlength: 200, ...attributes });
export const area = (value, attributes = {}) => el("textarea", { rows: 2, maxlength: 6000, ...attributes }, value);
export const tick = (label, box, help) => el("label", { class: "check-box" }, box, el("span", {}, label, help && el("small", {}, help)));
export const checkbox = (checked, attributes = {}) => el("input", { type: "checkbox", checked: Boolean(checked), ...attributes });

/** Make a menu from pairs of a value and its label. */
export const select = (options, chosen, attributes = {}) =>
  el("select", attributes, options.map(([value, label]) => el("option", { value, selected: value === chosen }, label)));

/** Show shares of a whole, side by side. */
export const meter = (whole, ...parts) =>
  el("div", { class: "meter", "aria-hidden": "true" }, parts.map((part) => el("i", { "--share": whole ? part / whole : 0 })));

/** Make a button that opens the file chooser. */
export function fileButton(label, take, attributes = {}) {
  async function onchange() {
    const [file] = chooser.files;
    try {
      if (file) await take(file);
    } finally {
      chooser.value = "";
    }
  }
  const chooser = el("input", { type: "file", hidden: true, onchange: attempt(onchange), ...attributes });
  return [button(label, () => chooser.click()), chooser];
}

/** Show a long list some at a time. */
export function paged(items, size, draw) {
  const shown = draw(items.slice(0, size));
  if (items.length <= size) return shown;
  const more = act(`Show more (${(items.length - size).toLocaleString()})`, () => rest.replaceWith(...[paged(items.slice(size), size, draw)].flat()));
  const rest = row(more);
  return [shown, rest].flat();
}

/** A class as its pages use it: its details, calls to its routes, and times in its zone. */
export class OpenClass {
  constructor(details, refresh) {
    Object.assign(this, details, { refresh });
    this.canChange = details.role === "teacher" && !details.archived;
  }

  path = (rest = "") => `/api/classes/${this.id}${rest}`;
  link = (...parts) => `#${[this.id, ...parts].join("/")}`;
  call = (method, rest, body) => request(method, this.path(rest), body);

  async change(method, rest, body) {
    const reply = await this.call(method, rest, body);
    await this.refresh();
    return reply;
  }

  when = (moment) =>
    new Date(moment).toLocaleString(undefined, { timeZone: this.zone, weekday: "short", day: "numeric", month: "short", hour: "2-digit", minute: "2-digit" });

  /** Write a moment as a date-and-time field holds it. Swedish dates are in that order. */
  forField = (moment) => new Date(moment).toLocaleString("sv", { timeZone: this.zone }).slice(0, 16).replace(" ", "T");
}
