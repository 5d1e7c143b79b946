// A question as a learner would see it, and what they would be told for any answer.

import { renderSpan } from "/static/block.js";
import { button, el, replace } from "/static/dom.js";
import { area, note, row } from "./parts.js";

const TYPING_MILLISECONDS = 500;

/** Make a pane that follows a form. `read` returns the question, or throws what it lacks. */
export function previewPane(draft, form, read) {
  const [asked, marked] = [el("div"), el("div", { role: "status" })];
  let [latest, timer] = [0, null];

  const block = (shown, kind, ...controls) =>
    el(
      "article",
      { class: `block ${kind}` },
      el("div", { class: "text" }, shown.spans.map(renderSpan)),
      shown.pictures.map((key) => el("img", { src: draft.picture(key), alt: "The question's picture" })),
      controls,
    );

  function controls(options, isMulti) {
    const option = (label, place) => button([el("span", { class: "letter" }, String.fromCharCode(65 + place)), label], () => !isMulti && update(label));
    const typed = area("", { rows: 1, "aria-label": "Try an answer", placeholder: isMulti ? "Try letters, like A C" : "Try an answer" });
    const canType = isMulti || !options.length;
    return [el("div", { class: "options" }, options.map(option)), canType && [typed, row(button("Try it", () => update(typed.value)))]];
  }

  async function update(said) {
    const mine = ++latest;
    try {
      const question = read();
      const shown = await draft.call("POST", "/draft/previews", { question, said });
      if (mine !== latest) return;
      replace(marked, shown.problems.map((each) => el("p", { class: "problem" }, each)), shown.feedback && block(shown.feedback, `feedback ${shown.feedback.verdict ?? ""}`));
      if (said === undefined) replace(asked, shown.question && block(shown.question, "check", controls(shown.question.options, question.kind === "multi")));
    } catch (error) {
      if (mine === latest) [replace(asked), replace(marked, note(error.message))];
    }
  }

  form.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(() => form.isConnected && update(), TYPING_MILLISECONDS);
  });
  update();
  return el("section", { class: "preview", "aria-label": "Preview" }, el("h3", {}, "As a learner sees it"), asked, marked);
}
