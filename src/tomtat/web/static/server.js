// Calls to the server, and telling the reader how they went.

import { element } from "./dom.js";
import { said } from "./language.js";
import { REFUSALS } from "./strings.js";

export class Problem extends Error {
  constructor(key, detail) {
    super(key);
    Object.assign(this, { key, detail });
  }
}

export async function call(path, options = {}) {
  const key = sessionStorage.key;
  const headers = { ...options.headers, ...(key && { Authorization: `Bearer ${key}` }) };
  const response = await fetch(path, { ...options, headers }).catch(() => {
    throw new Problem("unreachable");
  });
  if (response.ok) return response;
  const { error } = await response.json().catch(() => ({ error: `HTTP ${response.status}` }));
  if (error.includes("API key") && [401, 403].includes(response.status)) {
    await askForKey();
    return call(path, options);
  }
  throw new Problem(REFUSALS.find(([pattern]) => pattern.test(error))?.[1] ?? "failed", error);
}

function askForKey() {
  const dialog = document.querySelector("#key");
  const field = dialog.querySelector("input");
  dialog.returnValue = field.value = "";
  dialog.showModal();
  return new Promise((resolve, reject) => {
    const closed = () => (dialog.returnValue ? resolve((sessionStorage.key = field.value.trim())) : reject(new Problem("noKey")));
    dialog.addEventListener("close", closed, { once: true });
  });
}

export async function get(path, options) {
  return (await call(path, options)).json();
}

let knownSettings;

export async function settings() {
  return (knownSettings ??= await get("page/settings"));
}

export function remember({ kind, en, vi }) {
  if (!en.trim() || (kind === "sentence" && !vi.trim())) throw new Problem("bothSides");
  const body = JSON.stringify({ kind, en, vi });
  return get("api/memory", { method: "POST", headers: { "Content-Type": "application/json" }, body });
}

// Runs the action, and puts in `status` whatever it gives, or else why it failed.
export async function attempt(status, action) {
  try {
    status.replaceChildren((await action()) ?? "");
  } catch (error) {
    const { key = "failed", detail } = error instanceof Problem ? error : { detail: error.message };
    const more = detail && element("small", { lang: "en" }, key === "failed" ? detail : fileNamed(detail));
    status.replaceChildren(element("p", { class: "warning" }, said("span", {}, key), more));
  }
}

function fileNamed(message) {
  return message.match(/^(.+\.\w{1,8}) (is|has|seems) /)?.[1] ?? "";
}
