// How each question has fared, and what to do about a faulty one.

import { ask, counted, el } from "/static/dom.js";
import { act, clip, heading, meter, note, p, paged, panel, quiet, row, tag } from "./parts.js";

export async function draw(open) {
  const { questions, suspect, editable } = await open.call("GET", "/questions");
  if (!questions.length) return panel(heading("Questions"), p("Once members answer, each question's results and flags appear here."));
  const draw = (each, place) => card(open, each, place < suspect, editable.includes(each.course));
  return [
    heading("Questions"),
    note("Each member's first answer, from assignments and quizzes alike. Those that look broken come first, and then the hardest."),
    paged([...questions.entries()], 25, (some) => some.map(([place, each]) => draw(each, place))),
  ];
}

/** Show fenced and inline code as code. Clipping may have cut off the last fence. */
function withCode(text) {
  const inline = (prose) => prose.split(/`([^`\n]+)`/).map((part, place) => (place % 2 ? el("code", {}, part) : part));
  const parts = text.split(/\n*```\w*\n*/);
  return parts.flatMap((part, place) => (place % 2 ? el("pre", { tabindex: 0 }, el("code", {}, part)) : inline(part)));
}

function card(open, question, isSuspect, isEditable) {
  const { course, item, people, right, flags, voided } = question;
  const rule = (ruling) => () => open.change("POST", "/rulings", { course, item, ruling });
  const warning = "It will count for nothing in scores, boards and members' own records. Correcting its key, or restoring it, lifts that.";
  const fix = el("a", { class: `button ${isSuspect || voided ? "primary" : ""}`, href: open.link("editor", course, item) }, "Fix it");
  const wrong = ({ said, people: count, misconception }) =>
    el("li", {}, el("b", {}, `${count}×`), el("span", {}, said || (misconception ? "" : "“I don't know”"), " ", misconception && el(said ? "small" : "span", {}, misconception)));
  const inQuizzes = question.in_quizzes ? ` · ${question.in_quizzes} answered in a quiz` : "";
  return panel(
    note(voided && tag("voided", "bad"), flags.length > 0 && tag(counted(flags.length, "flag"), "bad"), isSuspect && !flags.length && tag("few got it", "warning"), question.topic),
    el("div", { class: "prompt" }, withCode(clip(question.prompt, 600))),
    el("div", { class: "prompt" }, el("b", {}, "Key: "), withCode(clip(question.key, 300)), question.is_template && el("small", {}, " (its numbers change each time)")),
    people > 0 && [meter(people, right), note(`${right} of ${people} right${inQuizzes}`)],
    el("ul", { class: "answers" }, question.wrong.map(wrong)),
    flags.filter(Boolean).map((each) => el("p", { class: "flag" }, `“${each}”`)),
    open.canChange &&
      row(
        isEditable && fix,
        voided ? act("Restore", rule("restore")) : (isSuspect ? act : quiet)("Void", () => ask("Void this question?", p(warning), "Void it", rule("void"), { danger: true })),
        flags.length > 0 && act("Dismiss flags", rule("dismiss")),
      ),
  );
}
