// The class's misconceptions, commonest first. Until there are any, how to get started.

import { counted, el, say, shortDate } from "/static/dom.js";
import { newAssignment } from "./assignments.js";
import { act, heading, meter, note, p, paged, panel, percent, row } from "./parts.js";
import { invitation } from "./people.js";

export async function draw(open) {
  const mistakes = await open.call("GET", "/mistakes");
  if (!mistakes.length) return open.members && open.assignments ? nothingYet() : gettingStarted(open);
  return [
    heading("What your class gets wrong"),
    note(
      "Those that most members still hold come first. Someone holds a mistake until they get one of its questions right unaided.",
      open.canChange && " “Assign it” sets everyone those questions, due in a week.",
    ),
    paged(mistakes, 15, (some) => some.map((each) => card(open, each))),
  ];
}

const nothingYet = () =>
  panel(heading("What your class gets wrong"), p("Nothing yet. A wrong answer shows here if the course names the misconception behind it, or if two members give the same one."));

function gettingStarted(open) {
  const write = el("a", { class: "button", href: open.link("courses") }, "Write or import a course");
  const steps = [
    [el("h3", {}, "Invite your students"), invitation(open), open.members > 0 && note(`${counted(open.members, "member")} so far.`)],
    [el("h3", {}, "Set some work"), p("Statistics, SQL and Python are ready to assign, or bring your own."), open.canChange && row(act("New assignment", () => newAssignment(open), "primary"), write)],
    [el("h3", {}, "Come back here"), p("This page will show what they get wrong, and whether that is getting better.")],
  ];
  return panel(heading("Get started"), el("ol", { class: "steps" }, steps.map((each) => el("li", {}, each))));
}

function card(open, mistake) {
  const followUp = (how, done) => async () => {
    await open.change("POST", "/follow-ups", { course: mistake.course, key: mistake.key, how });
    say(done);
  };
  const { holding, showed, tested } = mistake;
  const still = holding ? `${holding} still ${holding === 1 ? "holds" : "hold"} it.` : "Nobody still holds it.";
  return el(
    "section",
    { class: "panel mistake" },
    el(
      "div",
      {},
      el("h3", {}, mistake.name),
      note(mistake.topic),
      p(el("b", {}, still), ` ${showed} showed it, of ${tested} asked.`),
      meter(tested, holding, showed - holding),
      mistake.explanation && el("details", {}, el("summary", {}, "What is right"), el("p", { class: "prompt" }, mistake.explanation)),
    ),
    trend(mistake.weeks),
    open.canChange &&
      row(
        act("Assign it", followUp("assign", "Assigned to everyone, and due in a week."), holding ? "primary" : null),
        open.has_channel && act("Quiz the channel", followUp("quiz", "The quiz is starting in the class's channel.")),
      ),
  );
}

function trend(weeks) {
  const bar = ({ monday, showed, tested }) =>
    el("li", {}, el("b", {}, percent(showed, tested)), el("i", { "--share": showed / tested }), el("div", {}, `${showed}/${tested}`), el("span", {}, shortDate(monday)));
  return el("figure", { class: "trend-box" }, el("ol", { class: "trend" }, weeks.map(bar)), el("figcaption", {}, "Showed it, by week"));
}
