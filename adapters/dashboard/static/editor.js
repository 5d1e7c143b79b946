// A course's draft: its topics and questions, importing into it, and publishing it.

import { ask, button, counted, dialog, el, say } from "/static/dom.js";
import { newAssignment } from "./assignments.js";
import { act, checkbox, clip, field, fileButton, heading, input, list, note, p, paged, panel, quiet, row, tag, tick } from "./parts.js";
import { KINDS, editQuestion } from "./question_form.js";
import { editTopic } from "./topic_form.js";

/** A draft as its forms use it. */
class OpenDraft {
  constructor(open, id, draft) {
    Object.assign(this, draft, { open, id });
  }

  call = (method, rest, body) => this.open.call(method, `/courses/${this.id}${rest}`, body);
  picture = (key) => this.open.path(`/courses/${this.id}/pictures/${key}`);

  /** Save a part. If someone else has changed it, ask whose version to keep. */
  async save(method, rest, body, seen) {
    const send = (version) => (method === "DELETE" ? this.call(method, `/draft${rest}${version === null ? "" : `?seen=${version}`}`) : this.call(method, `/draft${rest}`, { ...body, seen: version }));
    let reply;
    try {
      reply = await send(seen);
    } catch (error) {
      if (!error.reply?.collision) throw error;
      const choice = await whoseToKeep(error.message);
      if (!choice) throw error;
      if (choice === "mine") reply = await send(null);
    }
    await this.open.refresh();
    return reply;
  }
}

function whoseToKeep(cause) {
  return new Promise((resolve) => {
    const choose = (choice) => () => [resolve(choice), box.close()];
    const buttons = row(button("Back to my edit", choose(null)), button("Keep theirs", choose("theirs")), button("Overwrite with mine", choose("mine"), { class: "danger" }));
    const box = dialog("Two edits collide", el("h2", {}, "Two edits collide"), p(cause), buttons);
    box.addEventListener("close", () => resolve(null));
  });
}

/** What running the solutions found, which holds until the draft changes. */
let checked = {};

export async function draw(open, id, wanted) {
  const draft = new OpenDraft(open, id, await open.call("GET", `/courses/${id}/draft`));
  if (checked.id === id && checked.revision === draft.revision) draft.problems = checked.problems;
  for (const topic of wanted ? draft.topics : []) {
    const question = topic.questions.find((each) => each.fields.id === wanted);
    if (question) editQuestion(draft, topic.fields.id, question);
  }
  if (wanted) history.replaceState(null, "", open.link("editor", id));
  return [top(draft), draft.topics.map((each, place) => topicPanel(draft, each, place)), row(act("Add a topic", () => editTopic(draft), draft.topics.length ? null : "primary"), fileButton("Import a file", (file) => importFile(draft, file)))];
}

function problemsAt(draft, topic, question) {
  const here = draft.problems.filter((each) => each.topic === topic && each.question === question);
  return here.map((each) => el("p", { class: "problem" }, each.cause));
}

function top(draft) {
  const hasChanges = draft.revision > 0;
  const size = counted(draft.topics.reduce((sum, each) => sum + each.questions.length, 0), "question");
  const state = hasChanges ? tag(draft.is_published ? "unpublished changes" : "not published", "warning") : tag("published");
  const placed = draft.problems.filter((each) => each.topic).length;
  const assign = draft.is_published && act("Assign", () => newAssignment(draft.open, draft.id), hasChanges ? null : "primary");
  return panel(
    heading(draft.title, quiet("Details", () => editDetails(draft)), hasChanges && quiet("Discard", () => discard(draft)), act("Check", () => check(draft)), assign, hasChanges && act("Publish", () => publish(draft), "primary")),
    note(state, size, draft.passages > 0 && ` · ${counted(draft.passages, "passage")} of notes`, hasChanges && " · Learners see none of your changes until you publish."),
    !draft.topics.length && p("Add a topic and write its questions, or import a file: Canvas or Moodle quizzes, Anki, Quizlet, a spreadsheet, or notes."),
    placed > 0 && el("p", { class: "problem", role: "status" }, `${counted(placed, "problem")} below must be mended before publishing.`),
    draft.topics.length > 0 && problemsAt(draft, "", ""),
  );
}

function topicPanel(draft, topic, place) {
  const { id, title, explanations } = topic.fields;
  const move = (by) => () => draft.call("POST", `/draft/topics/${id}/moves?by=${by}`).then(draft.open.refresh);
  const remove = () => ask(`Delete ${title}?`, p(`That deletes its ${counted(topic.questions.length, "question")} too.`), "Delete", () => draft.save("DELETE", `/topics/${id}`, null, topic.seen_whole), { danger: true });
  const isFaulty = (each) => problemsAt(draft, id, each.fields.id).length;
  const faultyFirst = topic.questions.length > 30 ? topic.questions.toSorted((a, b) => isFaulty(b) - isFaulty(a)) : topic.questions;
  return panel(
    heading(title, place > 0 && quiet("Move up", move(-1), title), quiet("Edit", () => editTopic(draft, topic), title), quiet("Delete", remove, title)),
    explanations && note(clip(explanations[0].text, 200)),
    problemsAt(draft, id, ""),
    paged(faultyFirst, 30, (some) => list(some.map((each) => questionEntry(draft, id, each)))),
    row(act("Add a question", () => editQuestion(draft, id), topic.questions.length ? null : "primary")),
  );
}

function questionEntry(draft, topic, question) {
  const { id, prompt, answer, kind = "choice" } = question.fields;
  const about = clip(prompt, 60);
  const remove = () => ask("Delete this question?", p(clip(prompt, 200)), "Delete", () => draft.save("DELETE", `/questions/${id}`, null, question.seen), { danger: true });
  return [
    el("div", {}, clip(prompt, 160), note(`${KINDS[kind]} · ${clip(answer, 70)}`), problemsAt(draft, topic, id)),
    row(quiet("Edit", () => editQuestion(draft, topic, question), about), quiet("Delete", remove, about)),
  ];
}

function editDetails(draft) {
  const [title, description, deck] = [input(draft.title, { required: true }), input(draft.description), checkbox(draft.deck)];
  const fields = [field("Title", title), field("Description", description), tick("It is flashcards", deck, "Learners go straight to its questions, with no lessons.")];
  ask("This course", fields, "Save", () => draft.save("PUT", "/details", { title: title.value, description: description.value, deck: deck.checked }, draft.seen));
}

function discard(draft) {
  const what = draft.is_published ? "The course goes back to how it is published." : "It has never been published, so the whole course goes.";
  async function action() {
    await draft.call("DELETE", "/draft");
    if (draft.is_published) await draft.open.refresh();
    else location.hash = draft.open.link("courses");
  }
  ask("Discard the draft?", p(`${what} That includes other teachers' changes.`), "Discard", action, { danger: true });
}

async function showProblems(draft, problems, otherwise) {
  checked = problems.length ? { id: draft.id, revision: draft.revision, problems } : {};
  await draft.open.refresh();
  say(problems.length ? `Found ${counted(problems.length, "problem")}.` : otherwise);
}

async function check(draft) {
  say("Checking, and running any code…", { lasting: true });
  await showProblems(draft, await draft.call("POST", "/draft/checks"), "No problems.");
}

function publish(draft) {
  const { added, changed, deleted, rekeyed, reworded } = draft.difference;
  const body = [
    p(`Questions: ${added} new, ${changed} changed, ${deleted} deleted.`),
    rekeyed > 0 && p(`You corrected the key of ${counted(rekeyed, "question")}. Every earlier answer will be regraded, and any void lifted.`),
    reworded > 0 && p(`You changed both the words and the key of ${counted(reworded, "question")}, so earlier answers to that keep their marks.`),
    draft.is_published && added > 0 && p("Assignments that are already set keep the questions that they had."),
  ];
  ask("Publish this course?", body, "Publish", async () => {
    const problems = await draft.save("POST", "/publications", {}, draft.revision);
    if (problems) await showProblems(draft, problems, "Published.");
  });
}

async function importFile(draft, file, columns) {
  const query = new URLSearchParams({ name: file.name.slice(-200), ...(columns && { columns }) });
  say(`Reading ${file.name}…`, { lasting: true });
  try {
    const { format, guess, questions, passages, left_out } = await draft.call("POST", `/draft/files?${query}`, file);
    await draft.open.refresh();
    const found = `Read ${counted(questions, "question")}${passages ? ` and ${counted(passages, "passage")}` : ""} from ${format}.`;
    if (!guess && !left_out.length) return say(found);
    tell(found, guess && p(`I had to guess, and chose to ${guess}. Look the questions over before you publish.`), left_out.length > 0 && [p("Left out:"), el("ul", {}, left_out.map((each) => el("li", {}, each)))]);
  } catch (error) {
    if (!error.reply?.choices) throw error;
    const choice = ([label, value]) => act(label, () => [box.close(), importFile(draft, file, value)][1]);
    const box = tell("Which columns?", p(error.message), row(error.reply.choices.map(choice)));
  }
}

function tell(title, ...body) {
  say("");
  const box = dialog(title, el("h2", {}, title), body, row(button("Close", () => box.close())));
  return box;
}
