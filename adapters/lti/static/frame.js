// What the pages of a launch share: their data, posting a form, and the platform's storage.

import { newId } from "/static/api.js";
import { $, el } from "/static/dom.js";

const STORAGE_MILLISECONDS = 1500;

export const given = JSON.parse(document.body.dataset.given);

function form(action, fields, attributes, ...children) {
  const inputs = Object.entries(fields).map(([name, value]) => el("input", { type: "hidden", name, value }));
  const made = el("form", { method: "post", action, ...attributes }, inputs, children);
  $(".panel").append(made);
  return made;
}

// A field's name could hide the form's own method.
export const post = (action, fields) => HTMLFormElement.prototype.submit.call(form(action, fields, {}));

export function offerNewTab(action, fields) {
  $("h1").textContent = "Open the tutor";
  $("#text").textContent = "This browser keeps no cookies inside a course's page, so the tutor needs a tab of its own.";
  form(action, fields, { target: "_blank" }, el("button", { class: "primary" }, "Open in a new tab"));
}

/** Ask the platform to keep or return the login's proof. Give its reply, or null if none comes. */
export function askStorage(subject, value) {
  const message = { subject, message_id: newId(), key: given.key, value };
  return new Promise((resolve) => {
    setTimeout(resolve, STORAGE_MILLISECONDS, null);
    addEventListener("message", ({ origin, data }) => {
      if (origin === given.origin && data?.message_id === message.message_id) resolve(data.error ? null : data);
    });
    const platform = opener ?? parent;
    try {
      (given.frame === "_parent" ? platform : platform.frames[given.frame]).postMessage(message, given.origin);
    } catch {
      platform.postMessage(message, given.origin);
    }
  });
}
