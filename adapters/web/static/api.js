// Calls the API. The token is in a cookie that scripts cannot read.

export const me = {};

export class ApiError extends Error {
  constructor(status, cause, reply) {
    super(cause[0].toUpperCase() + cause.slice(1) + (cause.endsWith(".") ? "" : "."));
    this.status = status;
    this.reply = reply;
    this.mayPass = status === 0 || status > 500;
  }
}

let credentials = {};

/** Sign requests with a token, on a page that may have no cookie. */
export const useToken = (token) => (credentials = { Authorization: `Bearer ${token}` });

export async function request(method, path, body) {
  let response, reply;
  try {
    const sendsJson = body && !(body instanceof Blob);
    const headers = { ...credentials, ...(sendsJson && { "Content-Type": "application/json" }) };
    response = await fetch(path, { method, headers, body: sendsJson ? JSON.stringify(body) : body });
    const isJson = response.headers.get("Content-Type")?.includes("json") && response.status !== 204;
    reply = isJson ? await response.json() : null;
  } catch {
    throw new ApiError(0, "the tutor can't be reached just now");
  }
  if (!response.ok) throw new ApiError(response.status, reply?.error ?? `the server answered ${response.status}`, reply);
  return reply;
}

export const sessionPath = (path) => `/api/session/${me.session_id}${path}`;
export const call = (method, path, body) => request(method, sessionPath(path), body);

export const newId = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) => byte.toString(16).padStart(2, "0")).join("");

/** The browser's storage. In a frame it may be refused, and then nothing outlasts the page. */
const storage = (() => {
  try {
    return window.localStorage;
  } catch {
    const held = new Map();
    return { getItem: (name) => held.get(name) ?? null, setItem: held.set.bind(held), removeItem: held.delete.bind(held), clear: held.clear.bind(held) };
  }
})();

/** Values that outlast a reload, such as a draft. */
export const kept = {
  get: (name) => JSON.parse(storage.getItem(name)),
  set: (name, value) => (value ? storage.setItem(name, JSON.stringify(value)) : storage.removeItem(name)),
  clear: () => storage.clear(),
};

/** Forget this browser's drafts, and load the page again. */
export function startOver(page = "") {
  kept.clear();
  history.replaceState(null, "", `${location.pathname}${page}`);
  location.reload();
}
