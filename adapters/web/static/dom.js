// Builds elements. A string is only ever added as text, so nothing that is sent can become markup.

export const $ = (selector) => document.querySelector(selector);

export function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children.flat(Infinity).filter(Boolean));
  return element;
}

export const el = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);

export function replace(element, ...children) {
  element.replaceChildren();
  return fill(element, {}, children);
}

export const button = (label, onclick, attributes = {}) =>
  el("button", { type: "button", onclick, ...attributes }, label);

export const counted = (count, noun) => `${count.toLocaleString()} ${noun}${count === 1 ? "" : "s"}`;

export const shortDate = (day) =>
  new Date(`${day}T12:00`).toLocaleDateString(undefined, { day: "numeric", month: "short" });

/** Show a modal until it is closed. */
export function dialog(label, ...children) {
  const box = el("dialog", { "aria-label": label, onclose: () => box.remove() }, children);
  document.body.append(box);
  box.showModal();
  return box;
}

/** Ask before an action, with any fields that it needs. If it fails, the cause is shown in place. */
export function ask(title, body, verb, action, { danger = false } = {}) {
  const problem = el("p", { class: "problem", role: "alert" });
  async function onsubmit(event) {
    event.preventDefault();
    yes.disabled = true;
    try {
      await action();
      box.close();
    } catch (error) {
      problem.textContent = error.message;
    }
    yes.disabled = false;
  }
  const yes = el("button", { class: danger ? "danger" : "primary" }, verb);
  const buttons = el("div", { class: "row" }, button("Cancel", () => box.close()), yes);
  const box = dialog(title, el("form", { onsubmit }, el("h2", {}, title), body, problem, buttons));
  return box;
}

let clearing;

/** Say something under the header: for a few seconds, or until it is replaced. */
export function say(text, { lasting = false } = {}) {
  clearTimeout(clearing);
  $("#status").textContent = text;
  if (!lasting) clearing = setTimeout(() => ($("#status").textContent = ""), 6000);
}

/** Return a handler that says why it failed, if it does. */
export const attempt = (action) => async (event) => {
  try {
    await action(event);
  } catch (error) {
    say(error.message);
  }
};
