// Finds out who is here, and shows the page that the address names.

import { kept, me, request, startOver } from "./api.js";
import { openChat } from "./chat.js";
import { $, attempt, button, el, replace, say } from "./dom.js";
import { listenForKeys } from "./keys.js";
import { send } from "./outbox.js";
import { listenForFiles } from "./uploads.js";

const PAGES = ["chat", "progress", "cards", "account"];
const LEFT = { "#signed-out": "You are signed out", "#erased": "Your record has been erased" };
const IS_LAUNCHED = location.pathname.startsWith("/lti/");
const RELAUNCH = "Open the tutor again from your course's page.";

function showDoor(title, ...body) {
  replace($("#door"), el("div", { class: "panel" }, el("h2", {}, title), body)).hidden = false;
}

async function showPage() {
  if (/^#(sign-in|join)=/.test(location.hash)) return location.reload();
  const name = PAGES.find((each) => location.hash === `#${each}`) ?? "chat";
  for (const each of PAGES) {
    $(`#${each}`).hidden = each !== name;
    $(`nav [href="#${each}"]`).ariaCurrent = each === name ? "page" : null;
  }
  if (name !== "chat") await (await import(`./${name}.js`)).show($(`#${name}`));
}

async function useLink(token, confirmed) {
  try {
    await request("POST", "/api/sign-in", { token, confirmed });
    if (location.hash.endsWith("&teach")) return [kept.clear(), location.replace("/teach")];
    startOver();
  } catch (error) {
    if (error.status !== 409) {
      const advice = error.status === 403 ? " Type /web in your chat with the tutor for a new one." : "";
      return showDoor("That didn't work", el("p", {}, error.message + advice), button("Go on", () => startOver()));
    }
    const here = await request("GET", "/api/me").catch(() => null);
    showDoor(
      "Sign in on this browser?",
      el("p", {}, "Go on only if this link is your own. It opens its owner's record."),
      here?.guest &&
        el("p", {}, "This browser has a guest's record, which it would leave. To keep that too, go back and use /link."),
      el(
        "div",
        { class: "row" },
        button("Sign in", () => useLink(token, true), { class: "primary" }),
        here && button("Go back", () => location.replace("/")),
      ),
    );
  }
}

async function identify(greet) {
  try {
    return await request("GET", "/api/me");
  } catch (error) {
    if (error.mayPass && kept.get("me")) return kept.get("me");
    if (error.status !== 401 || IS_LAUNCHED) throw error;
    await request("POST", "/api/session", { greet });
    return request("GET", "/api/me");
  }
}

async function start() {
  const token = location.hash.match(/^#sign-in=(\w+)/)?.[1];
  if (token) return useLink(token, false);
  if (LEFT[location.hash]) {
    addEventListener("hashchange", () => location.reload());
    return showDoor(LEFT[location.hash], IS_LAUNCHED ? el("p", {}, RELAUNCH) : button("Start again", () => startOver(), { class: "primary" }));
  }
  const code = location.hash.match(/^#join=([\w-]{9,11})$/)?.[1];
  try {
    Object.assign(me, await identify(!code));
  } catch (error) {
    addEventListener("hashchange", () => location.reload());
    if (error.status === 401) return showDoor(LEFT["#signed-out"], el("p", {}, RELAUNCH));
    if (code && error.status === 403) {
      return showDoor("Join from your chat", el("p", {}, `Send the tutor this in Discord or Slack: join class ${code}`));
    }
    return showDoor(error.status === 403 ? "Sign in with a link" : "Not just now", el("p", {}, error.message));
  }
  if (kept.get("me")?.session_id !== me.session_id) kept.clear();
  kept.set("me", me);
  if (code) history.replaceState(null, "", location.pathname);
  $("nav").hidden = false;
  addEventListener("hashchange", attempt(showPage));
  attempt(showPage)();
  listenForKeys();
  listenForFiles();
  await openChat();
  if (code) send({ text: `/class join ${code}` });
  if (top === self) navigator.serviceWorker?.register("/sw.js");
}

start().catch((error) => say(error.message, { lasting: true }));
