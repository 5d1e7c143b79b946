// The links on the course's pages, and which of their scores have reached its gradebook.

import { ask, counted, el, say } from "/static/dom.js";
import { act, field, heading, list, note, p, paged, panel, quiet, select, tag } from "./parts.js";

const SENDING_MILLISECONDS = 2000;

export async function draw(open) {
  const [links, all] = await Promise.all([open.call("GET", "/lti/links"), open.call("GET", "/assignments")]);
  const live = all.filter((each) => !each.withdrawn);
  const titles = new Map(all.map((each) => [each.id, each.title]));
  const unsent = links.flatMap((each) => each.unsent);
  const unlinked = live.filter((each) => !links.some((link) => link.assignment === each.id));
  const graded = links.filter((each) => each.assignment);
  const unchosen = links.filter((each) => !each.is_picked && (each.assignment || each.has_column || unlinked.length));
  if (unsent.some((each) => !each.problem)) open.refreshIn(SENDING_MILLISECONDS);

  const resend = (arrived_too) => open.change("POST", "/lti/resend", { arrived_too }).then(() => say("They are on their way."));
  const resendAll = () => ask("Send every score again?", p("This can replace marks that were changed in the course's gradebook."), "Send", () => resend(true));
  const controls = [
    unsent.some((each) => each.problem) && act("Send again", () => resend(false), "primary"),
    open.role === "teacher" && links.some((each) => each.arrived) && quiet("Send every score", resendAll),
  ];
  return [
    panel(
      heading("Scores sent to your course", controls),
      graded.length ? graded.map((each) => scores(open, each, titles.get(each.assignment))) : p("None yet. Add the tutor to your course as a graded activity, and choose what it opens."),
    ),
    unlinked.length > 0 &&
      panel(
        heading("Not sent"),
        p("No link to these has been opened from your course. Once one has, all their scores follow."),
        list(unlinked.map((each) => el("span", {}, each.title))),
      ),
    unchosen.length > 0 && live.length > 0 && open.canChange && panel(heading("Links that were added without choosing"), list(unchosen.map((each) => chooser(open, each, live, titles.get(each.assignment))))),
  ];
}

function scores(open, link, title) {
  const why = (each) => (each.problem ? `${each.problem} ${each.retry_at ? `Next try: ${open.when(each.retry_at)}.` : "It waits for you to send it again."}` : "On its way.");
  const entry = (each) => el("div", {}, `${each.name} · ${each.score}%`, note(why(each)));
  const held = link.unsent.filter((each) => each.problem).length;
  return [
    el("h3", {}, title, " ", held > 0 && tag(`${held} held up`, "bad")),
    note(`${counted(link.arrived, "score")} arrived${link.title && link.title !== title ? `, under “${link.title}”` : ""}.`),
    link.unsent.length > 0 && paged(link.unsent, 20, (some) => list(some.map(entry))),
  ];
}

function chooser(open, link, live, opens) {
  const name = link.title || "A link with no title";
  function choose() {
    const which = select(live.map((each) => [each.id, each.title]), link.assignment);
    ask(name, field("It opens, and takes the scores of", which), "Save", () => open.change("PUT", `/lti/links/${link.id}`, { assignment: which.value }));
  }
  const about = opens ? `It opens ${opens}.` : "It lists every assignment, and takes no scores.";
  return [el("div", {}, name, note(about)), quiet(opens ? "Change" : "Choose one", choose, name)];
}
