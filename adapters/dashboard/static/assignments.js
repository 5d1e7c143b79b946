// The class's assignments, and the form for setting or changing one.

import { ask, counted, el, replace, say } from "/static/dom.js";
import { act, checkbox, field, heading, input, list, meter, note, p, panel, quiet, row, select, tag, tick } from "./parts.js";

const WEEK = 7 * 86400000;

export async function draw(open) {
  const all = await open.call("GET", "/assignments");
  const [live, withdrawn] = [all.filter((each) => !each.withdrawn), all.filter((each) => each.withdrawn)];
  const setWithdrawn = (each, value) => () => open.change("PATCH", `/assignments/${each.id}`, { withdrawn: value });
  const withdraw = (each) => () => ask(`Withdraw ${each.title}?`, p("Members no longer see it. Its results are kept, and you can bring it back."), "Withdraw", setWithdrawn(each, true));
  const entry = (each) => [
    summary(open, each),
    open.canChange && row(quiet("Change", () => change(open, each), each.title), quiet("Withdraw", withdraw(each), each.title)),
  ];
  const old = (each) => [el("span", {}, each.title), open.canChange && quiet("Bring back", setWithdrawn(each, false), each.title)];
  return [
    panel(heading("Assignments", open.canChange && act("New assignment", () => newAssignment(open), "primary")), live.length ? list(live.map(entry)) : p("Nothing is assigned.")),
    withdrawn.length > 0 && panel(heading("Withdrawn"), list(withdrawn.map(old))),
  ];
}

function summary(open, each) {
  const { passed, "in progress": going, "not started": idle } = each.counts;
  const due = each.within_days ? `Within ${counted(each.within_days, "day")} of joining` : each.due ? `Due ${open.when(each.due)}` : "No due date";
  return el(
    "div",
    {},
    el("h3", {}, each.title, " ", !each.for_everyone && tag("for some")),
    note(`${due} · ${each.pass_mark}% of ${counted(each.questions, "question")} · ${each.course ?? "its course has been removed"}`),
    meter(passed + going + idle, passed, going),
    note(`${passed} passed · ${going} in progress · ${idle} not started`),
  );
}

/** Return the fields for when it is due and what passes it, and a function that reads them. */
export function termsFields(open, old) {
  const inAWeek = `${open.forField(Date.now() + WEEK).slice(0, 10)}T23:59`;
  const due = input(old?.due ? open.forField(old.due) : inAWeek, { type: "datetime-local" });
  const days = input(old?.within_days ?? 14, { type: "number", min: 1, max: 1095 });
  const mark = input(old?.pass_mark ?? 80, { type: "number", min: 1, max: 100, required: true });
  const points = input(old?.points ?? 100, { type: "number", min: 0.01, max: 10000, step: "any", required: true });
  const ways = [["date", "On a date"], ["span", "Some days after joining"], ["none", "No date"]];
  const usual = old ? (old.within_days ? "span" : old.due ? "date" : "none") : open.on_platform ? "none" : "date";
  const how = select(ways, usual, { onchange: showDue });
  const [dueField, daysField] = [field(`Date and time (${open.zone})`, due), field("Days", days)];
  function showDue() {
    [dueField.hidden, daysField.hidden] = [how.value !== "date", how.value !== "span"];
    [due.required, days.required] = [!dueField.hidden, !daysField.hidden];
  }
  showDue();
  const read = () => ({
    due: how.value !== "date" ? null : old?.due && due.value === due.defaultValue ? old.due : due.value,
    within_days: how.value === "span" ? Number(days.value) : null,
    pass_mark: Number(mark.value),
    points: Number(points.value),
  });
  return [[el("div", { class: "pair" }, field("Due", how), dueField, daysField), el("div", { class: "pair" }, field("Pass mark (%)", mark), field("Points", points))], read];
}

/** Return the fields for choosing a course or some of its topics, and a function that reads them. */
export function subjectFields(courses, chosen) {
  const [topics, warning] = [el("div", { class: "choices" }), el("p", { class: "note", role: "status" })];
  const course = select(courses.map((each) => [each.id, each.title]), chosen, { onchange: showTopics });
  const current = () => courses.find((each) => each.id === course.value);
  const ticked = () => [...topics.querySelectorAll(":checked")].map((each) => each.value);
  function showTopics() {
    replace(topics, current().topics.map((each) => tick(each.title, checkbox(false, { value: each.id, onchange: warn }))));
    warn();
  }
  function warn() {
    const covered = current().topics.filter((each) => !ticked().length || ticked().includes(each.id));
    const left = covered.reduce((sum, each) => sum + each.unmarkable, 0);
    const none = covered.every((each) => each.unmarkable === each.questions);
    warning.textContent = none ? "This can't be graded: learners mark all its answers themselves." : left ? `${counted(left, "question")} will be left out, since learners would mark those themselves.` : "";
  }
  showTopics();
  const fields = [field("Course", course), el("fieldset", {}, el("legend", {}, "Topics (tick none for the whole course)"), topics), warning];
  return [fields, () => ({ course: course.value, topics: ticked() })];
}

export async function newAssignment(open, course) {
  const [courses, { people }] = await Promise.all([open.call("GET", "/assignable"), open.call("GET", "/people")]);
  const [subject, readSubject] = subjectFields(courses, course);
  const [terms, readTerms] = termsFields(open);
  const title = input("", { maxlength: 100 });
  const members = people.filter((each) => each.role === "member" && each.agreed);
  const named = el("div", { class: "choices" }, members.map((each) => tick(each.name, checkbox(false, { value: each.id }))));
  const more = el(
    "details",
    {},
    el("summary", {}, "Give it a title, or set it for only some people"),
    field("Title", title),
    members.length > 0 && el("fieldset", {}, el("legend", {}, "People (tick none for everyone)"), named),
  );
  ask("New assignment", [subject, terms, more], "Assign", async () => {
    const chosen = [...named.querySelectorAll(":checked")].map((each) => each.value);
    await open.call("POST", "/assignments", { ...readSubject(), ...readTerms(), title: title.value, people: chosen });
    location.hash = open.link("assignments");
    await open.refresh();
    say("Assigned. Members hear of it in their chat.");
  });
}

function change(open, old) {
  const [terms, readTerms] = termsFields(open, old);
  const title = input(old.title, { required: true, maxlength: 100 });
  ask("Change this assignment", [field("Title", title), terms], "Save", () => open.change("PATCH", `/assignments/${old.id}`, { title: title.value, ...readTerms() }));
}
