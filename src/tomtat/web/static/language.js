// The page's own language. An element names its string, so that all can be changed in place.

import { element } from "./dom.js";
import { STRINGS, WARNINGS } from "./strings.js";

const root = document.documentElement;

export function say(key, ...values) {
  if (key === "warning") return warningText(...values);
  const string = STRINGS[key][root.lang === "vi" ? 0 : 1];
  return typeof string === "function" ? string(...values) : string;
}

function warningText({ code, message }) {
  if (root.lang !== "vi") return message;
  return (WARNINGS[code] ?? WARNINGS.other)(message.match(/"(.+)"/)?.[1]);
}

export function said(tag, attributes, key, ...values) {
  return element(tag, { ...attributes, "data-text": key, "data-values": JSON.stringify(values) }, say(key, ...values));
}

export function button(key, onclick, attributes = {}) {
  return said("button", { type: "button", onclick, ...attributes }, key);
}

export function warnings(notices) {
  return notices.map((notice) => said("p", { class: "warning" }, "warning", notice));
}

function apply(language) {
  root.lang = language;
  for (const node of document.querySelectorAll("[data-text], [data-placeholder], [data-label]")) {
    const { text, placeholder, label, values = "[]" } = node.dataset;
    if (text) node.textContent = say(text, ...JSON.parse(values));
    if (placeholder) node.placeholder = say(placeholder);
    if (label) node.ariaLabel = say(label, ...JSON.parse(values));
  }
  document.querySelector("#language").lang = language === "vi" ? "en" : "vi";
}

export function startLanguage() {
  apply(localStorage.language ?? (navigator.languages.some((code) => code.startsWith("vi")) ? "vi" : "en"));
  document.querySelector("#language").addEventListener("click", (event) => {
    localStorage.language = event.target.lang;
    apply(event.target.lang);
  });
}
