// One member's work on each of their assignments, and giving them longer.

import { ask, counted, el } from "/static/dom.js";
import { field, heading, input, list, meter, note, p, panel, quiet, tag } from "./parts.js";

const MAX_MISTAKES = 3;

export async function draw(open, learner) {
  const { name, work } = await open.call("GET", `/people/${learner}/work`);
  return [
    heading(name),
    note("You see their answers to assigned questions, and nothing else of their study."),
    mistakes(work),
    work.length ? work.map((each) => assignment(open, learner, name, each)) : panel(p("Nothing is set for them.")),
  ];
}

/** List the misconceptions in their wrong answers. One answer may be in several assignments. */
function mistakes(work) {
  const shown = work.flatMap((each) => each.answers).filter((each) => !each.is_right && each.misconception);
  const times = new Map();
  for (const { misconception } of new Map(shown.map((each) => [`${each.at} ${each.question}`, each])).values()) {
    times.set(misconception, (times.get(misconception) ?? 0) + 1);
  }
  const commonest = [...times].sort((a, b) => b[1] - a[1]).slice(0, MAX_MISTAKES);
  return times.size > 0 && panel(heading("Their commonest mistakes"), list(commonest.map(([name, count]) => [el("span", {}, name), note(count === 1 ? "once" : `${count} times`)])));
}

function assignment(open, learner, name, { id, title, cell, topics, answers }) {
  const path = `/assignments/${id}/extensions/${learner}`;
  function extend() {
    const until = input(open.forField(Math.max(Date.parse(cell.due), Date.now()) + 3 * 86400000), { type: "datetime-local", required: true });
    ask(`Give ${name} longer`, field(`${title} is due`, until, open.zone), "Extend", () => open.change("PUT", path, { until: until.value }));
  }
  const canExtend = !open.archived && cell.due;
  const dates = [cell.due && `Due ${open.when(cell.due)}`, cell.passed_at && `passed ${open.when(cell.passed_at)}`];
  return panel(
    heading(title, canExtend && (cell.late || !cell.passed_at) && quiet("Give longer", extend, title), canExtend && cell.extended && quiet("End extension", () => open.change("PUT", path, { until: null }), title)),
    p(tag(cell.status === "not started" ? cell.status : `${cell.status} · ${cell.score}%`, cell.passed_at ? "" : "warning"), cell.late && tag(cell.passed_at ? "late" : "overdue", "bad"), cell.extended && tag("extended")),
    note(dates.filter(Boolean).join(" · ")),
    answers.length > 0 && topics.map(([topic, earned, most]) => [el("div", {}, topics.length > 1 && `${topic}: `, `${earned} of ${most} right`), meter(most, earned)]),
    answers.length > 0 && el("details", {}, el("summary", {}, counted(answers.length, "answer")), el("ul", { class: "answers" }, answers.map((each) => answer(open, each)))),
  );
}

function answer(open, { at, question, said, is_right, counts, misconception }) {
  const notes = [open.when(at), misconception, is_right && !counts && "aided, self-marked or just shown, so not counted"];
  return el(
    "li",
    {},
    el("span", { class: `mark ${is_right ? (counts ? "right" : "") : "wrong"}`, role: "img", "aria-label": is_right ? "Right" : "Wrong" }, is_right ? "✓" : "✗"),
    el("p", {}, question, " ", el("b", {}, said || "(no answer)"), el("br"), el("small", {}, notes.filter(Boolean).join(" · "))),
  );
}
