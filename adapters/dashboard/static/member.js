// One member's work on each of their assignments, and giving them longer.

import { ask, counted, el } from "/static/dom.js";
import { field, heading, input, meter, note, p, panel, quiet, tag } from "./parts.js";

export async function draw(open, learner) {
  const { name, work } = await open.call("GET", `/people/${learner}/work`);
  return [
    heading(name),
    note("You see their answers to assigned questions, and nothing else of their study."),
    work.length ? work.map((each) => assignment(open, learner, name, each)) : panel(p("Nothing is set for them.")),
  ];
}

function assignment(open, learner, name, { id, title, cell, topics, answers }) {
  const path = `/assignments/${id}/extensions/${learner}`;
  function extend() {
    const until = input(open.forField(Date.parse(cell.due) + 3 * 86400000), { type: "datetime-local", required: true });
    ask(`Give ${name} longer`, field(`${title} is due`, until, open.zone), "Extend", () => open.change("PUT", path, { until: until.value }));
  }
  const canExtend = !open.archived && cell.due;
  const dates = [cell.due && `Due ${open.when(cell.due)}`, cell.passed_at && `passed ${open.when(cell.passed_at)}`];
  return panel(
    heading(title, canExtend && quiet("Give longer", extend, title), canExtend && cell.extended && quiet("End extension", () => open.change("PUT", path, { until: null }), title)),
    p(tag(cell.status === "not started" ? cell.status : `${cell.status} · ${cell.score}%`, cell.passed_at ? "" : "warning"), cell.late && tag("late", "bad"), cell.extended && tag("extended")),
    note(dates.filter(Boolean).join(" · ")),
    answers.length > 0 && topics.map(([topic, earned, most]) => [el("div", {}, `${topic}: ${earned} of ${most}`), meter(most, earned)]),
    answers.length > 0 && el("details", {}, el("summary", {}, counted(answers.length, "answer")), el("ul", { class: "answers" }, answers.map((each) => answer(open, each)))),
  );
}

function answer(open, { at, question, said, is_right, counts, misconception }) {
  const notes = [open.when(at), misconception, is_right && !counts && "aided, self-marked or just shown, so not counted"];
  return el(
    "li",
    {},
    el("span", { role: "img", "aria-label": is_right ? "Right" : "Wrong" }, is_right ? (counts ? "✅" : "☑️") : "❌"),
    el("p", {}, question, " ", el("b", {}, said || "(no answer)"), el("br"), el("small", {}, notes.filter(Boolean).join(" · "))),
  );
}
