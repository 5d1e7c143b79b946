// The conversation: its history, the stream of new blocks, and the box to type in.

import { call, kept, me, request, sessionPath, startOver } from "./api.js";
import { renderBlock } from "./block.js";
import { $, attempt, button, el, replace, say } from "./dom.js";
import { flush, outbox, send, waiting } from "./outbox.js";

const OFFLINE = "You're offline. What you type is kept, and will be sent when you're back.";
const RECONNECT_MILLISECONDS = 2000;
const [log, scroller, text] = [$("#log"), $("#scroller"), $("#text")];

/** Each message on the screen, by its key: its latest blocks, and where it stands. */
const messages = new Map();
let lastId = 0;
let firstUnread = null;
let following = true;

/** Return the blocks on the screen, the latest first. */
export const latestBlocks = () =>
  [...messages.values()].sort((a, b) => b.place - a.place).flatMap((each) => each.blocks.toReversed());

export function showBlocks(blocks) {
  const isAtEnd = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 80;
  const added = [];
  for (const block of blocks) added.push(showBlock(block));
  const fresh = added.filter(Boolean);
  if (fresh.length && !following && isAtEnd) [following, firstUnread] = [true, null];
  firstUnread ??= fresh[0];
  const asking = latestBlocks().find((each) => each.buttons.length);
  const purposes = asking?.buttons.map((each) => each.purpose).filter(Boolean);
  const wantsAnswer = asking?.kind === "check" && `${purposes}` === "answer";
  text.placeholder = wantsAnswer ? "Your answer…" : "Ask, or say what to study…";
  if (following) scrollToUnread();
  // The keyboard goes on from the reply, or Space would press the last button again.
  if (fresh.length && document.activeElement.matches("body, #log button, .message")) fresh.at(-1).focus({ preventScroll: true });
}

/** Show a block, or an edit in place. Return its element if it is a new message. */
function showBlock(block) {
  let message = messages.get(block.key);
  const isNew = !message;
  if (isNew) {
    if (block.replaces && !block.buttons.length) return null;
    message = { place: block.id, id: -1, element: el("div", { class: "message", tabindex: -1 }) };
    const below = [...messages.values()].filter((each) => each.place > block.id).sort((a, b) => a.place - b.place);
    log.insertBefore(message.element, below[0]?.element ?? null);
    messages.set(block.key, message);
  }
  if (block.id > message.id) [message.id, message.blocks] = [block.id, []];
  // The reply to a request and the stream both bring each block.
  if (block.id < message.id || message.blocks.some((each) => each.text === block.text)) return null;
  message.blocks.push(block);
  const focused = [...message.element.querySelectorAll("button")].indexOf(document.activeElement);
  replace(message.element, message.blocks.map(renderBlock));
  if (block.buttons.some((each) => each.role === "toggle")) message.element.querySelectorAll("button")[focused]?.focus();
  if (block.kind === "you") showUnsent();
  return isNew ? message.element : null;
}

/** Scroll to the end, but never past the start of what has not been read. */
function scrollToUnread() {
  const end = scroller.scrollHeight - scroller.clientHeight;
  scroller.scrollTop = firstUnread ? Math.min(end, firstUnread.offsetTop - 12) : end;
}

function showUnsent() {
  const typed = waiting().filter((each) => !each.press);
  const [latest] = latestBlocks().filter((each) => each.kind === "you");
  if (latest && latest.id > sentAfter && latest.text === typed[0]?.text) typed.shift();
  replace($("#unsent"), typed.map((each) => el("p", { class: "block you unsent" }, each.text)));
  $("#working").hidden = !waiting().length;
}

let sentAfter = 0;

export function follow() {
  [following, firstUnread] = [true, null];
  scrollToUnread();
}

function setOffline(offline) {
  if (offline || $("#status").textContent === OFFLINE) say(offline ? OFFLINE : "", { lasting: true });
}

async function showHistory(before) {
  const page = await call("GET", `/messages${before ? `?before=${before}` : ""}`);
  const fromEnd = scroller.scrollHeight - scroller.scrollTop;
  loaded = [...page.blocks, ...loaded];
  // An edit that came before its original was loaded is applied now.
  for (const block of loaded) showBlock(block);
  $("#earlier").hidden = !page.earlier;
  $("#earlier").onclick = attempt(() => showHistory(page.earlier));
  if (before) scroller.scrollTop = scroller.scrollHeight - fromEnd;
  return page.last;
}

/** A launch's address says where its greeting starts, which may be more than a screen from the end. */
function firstSinceLaunch() {
  const seen = new URLSearchParams(location.search).get("seen");
  if (!seen) return null;
  history.replaceState(null, "", location.pathname + location.hash);
  return [...messages.values()].find((each) => each.place > Number(seen))?.element;
}

let loaded = [];
let stream = null;

async function connect() {
  stream?.close();
  try {
    if (!lastId) {
      lastId = await showHistory();
      firstUnread ??= firstSinceLaunch();
      showBlocks([]);
    }
  } catch (error) {
    return lost(error);
  }
  stream = new EventSource(sessionPath(`/events?after=${lastId}`));
  stream.onopen = () => setOffline(false);
  stream.onmessage = (event) => {
    const block = JSON.parse(event.data);
    lastId = block.id;
    showBlocks([block]);
  };
  stream.onerror = checkSession;
  stream.addEventListener("signed-out", checkSession);
}

async function checkSession() {
  stream.close();
  try {
    if ((await request("GET", "/api/me")).session_id !== me.session_id) return startOver();
    setTimeout(connect, RECONNECT_MILLISECONDS);
  } catch (error) {
    lost(error);
  }
}

function lost(error) {
  if (error.status === 401) return setTimeout(() => startOver("#signed-out"), 1500);
  if (error.status === 403) return startOver();
  setOffline(true);
  setTimeout(connect, RECONNECT_MILLISECONDS);
}

function setText(value) {
  text.value = value;
  kept.set("draft", value);
  text.rows = Math.min(6, value.split("\n").length + Math.floor(value.length / 60));
  const typed = value.match(/^\/(\w*)$/);
  const matching = typed ? me.commands.filter((each) => each.name.startsWith(typed[1])) : [];
  const choose = (name) => () => [setText(`/${name} `), text.focus()];
  const buttons = matching.map((each) => button(`/${each.name}`, choose(each.name), { title: each.summary }));
  replace($("#commands"), buttons).hidden = !buttons.length;
}

function submit(event) {
  event.preventDefault();
  if (text.value.length > me.max_characters) {
    return say(`That is longer than ${me.max_characters.toLocaleString()} characters. Send it as a file instead.`);
  }
  if (text.value.trim()) send({ text: text.value });
  setText("");
}

function finished({ detail: { turn, reply, error } }) {
  if (reply) {
    setOffline(false);
    showBlocks(reply.blocks);
  } else {
    say(error.message);
    if (turn.text && !turn.press && !text.value) setText(turn.text);
  }
  sentAfter = lastId;
  showUnsent();
}

export async function openChat() {
  setText(kept.get("draft") ?? "");
  text.addEventListener("input", () => setText(text.value));
  text.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !event.shiftKey && !event.isComposing) submit(event);
  });
  $("#composer").addEventListener("submit", submit);
  outbox.addEventListener("queued", () => {
    if (waiting().length === 1) sentAfter = lastId;
    showUnsent();
    follow();
  });
  outbox.addEventListener("done", finished);
  outbox.addEventListener("stalled", () => setOffline(true));
  addEventListener("offline", () => setOffline(true));
  addEventListener("online", connect);
  // A browser allows a site six connections, so a tab that is out of sight gives its stream up.
  document.addEventListener("visibilitychange", () => (document.hidden ? stream?.close() : connect()));
  // A picture that loads makes the page longer.
  new ResizeObserver(() => following && scrollToUnread()).observe(log);
  for (const name of ["wheel", "touchmove", "pointerdown"]) {
    scroller.addEventListener(name, () => (following = false), { passive: true });
  }
  showUnsent();
  await connect();
  flush();
}
