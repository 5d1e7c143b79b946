// The form for a topic: its explanations, a worked example, and its misconceptions.

import { ask, el } from "/static/dom.js";
import { guard, lines, newPartId, repeating, withoutEmpty } from "./form_parts.js";
import { area, checkbox, field, input, tick } from "./parts.js";

const STYLES = { standard: "Explanation", everyday: "The same idea in everyday terms", formal: "The same idea, formally" };

export function editTopic(draft, topic) {
  const old = topic?.fields ?? { id: newPartId("t") };
  const [title, goal] = [input(old.title, { required: true }), input(old.goal)];
  const explained = Object.keys(STYLES).map((style) => {
    const before = old.explanations?.find((each) => (each.style ?? "standard") === style);
    return { style, before, box: area(before?.text, { rows: style === "standard" ? 6 : 3 }) };
  });
  const problem = area(old.example?.problem);
  const [steps, readSteps] = repeating("Its steps", "step", (old.example?.steps ?? []).map((text) => ({ text })), step, 12);
  const [misconceptions, readMisconceptions] = repeating("Common misconceptions", "misconception", old.misconceptions ?? [], misconception, 30);
  const place = draft.topics.findIndex((each) => each.fields.id === old.id);
  const earlier = draft.topics.slice(0, place < 0 ? undefined : place).map((each) => each.fields);
  const needs = el("div", { class: "choices" }, earlier.map((each) => tick(each.title, checkbox(old.requires?.includes(each.id), { value: each.id }))));
  const keywords = area(old.keywords?.join("\n"));
  const more = [
    explained.slice(1).map((each) => field(STYLES[each.style], each.box, "Shown when the first explanation did not help.")),
    field("Goal", goal, "What a learner can do afterwards, such as “tell mitosis from meiosis”."),
    field("A worked example's problem", problem),
    steps,
    earlier.length > 0 && el("fieldset", {}, el("legend", {}, "Teach these first"), needs),
    field("Other names for it, one a line", keywords),
  ];
  const fields = [field("Title", title), field(STYLES.standard, explained[0].box, "A lesson opens with this."), misconceptions, el("details", {}, el("summary", {}, "More"), more)];

  function read() {
    const worked = readSteps().filter(Boolean);
    if (Boolean(problem.value.trim()) !== worked.length > 0) throw new Error("A worked example needs both a problem and a step.");
    return withoutEmpty({
      ...old,
      title: title.value,
      goal: goal.value,
      explanations: explained.filter((each) => each.box.value.trim()).map(({ style, before, box }) => ({ ...before, style, text: box.value })),
      example: worked.length ? { problem: problem.value, steps: worked } : null,
      misconceptions: readMisconceptions(),
      requires: [...needs.querySelectorAll(":checked")].map((each) => each.value),
      keywords: lines(keywords.value),
    });
  }
  guard(ask(topic ? "Edit this topic" : "New topic", fields, "Save", () => draft.save("PUT", "/topics", { topic: read() }, topic?.seen ?? "")));
}

function step({ text }) {
  const box = area(text);
  return [field("Step", box), () => box.value.trim()];
}

function misconception({ id = newPartId("m"), name, explanation }) {
  const [title, why] = [input(name, { required: true }), area(explanation, { required: true })];
  return [[field("The mistake", title), field("What to tell someone who makes it", why)], () => ({ id, name: title.value, explanation: why.value })];
}
