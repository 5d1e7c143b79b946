// What the editor's forms share.

import { newId } from "/static/api.js";
import { button, el } from "/static/dom.js";

export const newPartId = (prefix) => `${prefix}-${newId().slice(0, 8)}`;
export const lines = (text) => text.split("\n").map((each) => each.trim()).filter(Boolean);

/** Leave out the fields that are empty, as a course file does. */
export const withoutEmpty = (fields) =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value != null && value !== "" && value !== false && value.length !== 0));

/**
 * Make a list whose entries can be added and removed, and return it with a function that reads it.
 * `build` takes an entry's value, and returns its fields and a function that reads those.
 */
export function repeating(legend, noun, values, build, most) {
  const [readers, entries] = [new Map(), el("div")];
  function add(value) {
    const [fields, read] = build(value);
    const remove = button("Remove", () => [readers.delete(entry), entry.remove(), changed()], { class: "quiet", "aria-label": `Remove this ${noun}` });
    const entry = el("div", { class: "entry" }, fields, remove);
    readers.set(entry, read);
    entries.append(entry);
    return entry;
  }
  function changed() {
    more.hidden = readers.size >= most;
    entries.dispatchEvent(new Event("input", { bubbles: true }));
  }
  const more = button(`Add ${/^[aeiou]/.test(noun) ? "an" : "a"} ${noun}`, () => [add({}).querySelector("textarea, input:not([type])").focus(), changed()], { class: "quiet" });
  values.forEach(add);
  more.hidden = readers.size >= most;
  return [el("fieldset", {}, el("legend", {}, legend), entries, more), () => [...readers.values()].map((read) => read())];
}

/** Keep Escape from throwing away a form that has been typed in. */
export function guard(box) {
  box.addEventListener("input", () => (box.oncancel = (event) => event.preventDefault()), { once: true });
}
