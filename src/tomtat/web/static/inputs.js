// A form that takes a document, pasted or as files, and shows a result beneath itself.

import { element } from "./dom.js";
import { said, say } from "./language.js";
import { attempt, get, Problem, settings } from "./server.js";

// `fields(form)` gives the other fields to post to `path`, and `show(answer)` the nodes of the result.
export function documentForm(view, path, fields, show) {
  const [form, status, result] = ["form", ".status", ".result"].map((selector) => view.querySelector(selector));
  const submit = form.querySelector("[type=submit]");
  const chosenFiles = fileList(view);

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    submit.disabled = true;
    status.replaceChildren(said("p", { class: "working" }, "working"));
    await attempt(status, async () => {
      result.replaceChildren();
      const body = await documents(form.elements.text.value, chosenFiles());
      for (const [name, value] of Object.entries(fields(form.elements))) if (value) body.append(name, value);
      result.replaceChildren(...show(await get(path, { method: "POST", body })));
      result.focus({ preventScroll: true });
      result.querySelector("section").scrollIntoView({ block: "nearest" });
    });
    submit.disabled = false;
  });
}

async function documents(text, files) {
  const pasted = text.trim() && new Blob(["\ufeff", text]);
  if (!pasted && !files.length) throw new Problem("noText");
  if ([pasted, ...files].reduce((sum, file) => sum + (file.size ?? 0), 0) > (await settings()).bytes) {
    throw new Problem("tooLarge");
  }
  const body = new FormData();
  if (pasted) body.append("pasted", pasted);
  for (const file of files) {
    const bytes = await file.arrayBuffer().catch(() => {
      throw new Problem("movedFile", `${file.name} is gone`);
    });
    body.append("files", new Blob([bytes]), file.name);
  }
  return body;
}

// Gives a function for the files chosen. Where only one document is taken, a file stands in for the pasted text.
function fileList(view) {
  const [picker, chips, text] = ["[type=file]", ".chips", "[name=text]"].map((selector) => view.querySelector(selector));
  let files = [];

  function set(list) {
    files = list;
    text.hidden = files.length > 0 && !picker.multiple;
    chips.replaceChildren(...files.map(chip));
  }

  function chip(file) {
    const onclick = () => set(files.filter((other) => other !== file));
    const label = { "aria-label": say("removeFile", file.name), "data-label": "removeFile", "data-values": JSON.stringify([file.name]) };
    return element("li", {}, element("bdi", {}, file.name), element("button", { type: "button", onclick, ...label }, "×"));
  }

  function add(list) {
    const fresh = [...list];
    const others = files.filter((file) => !fresh.some(({ name }) => name === file.name));
    if (fresh.length) set(picker.multiple ? [...others, ...fresh] : fresh.slice(0, 1));
    picker.value = "";
  }

  view.querySelector(".choose").addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => add(picker.files));
  for (const type of ["dragover", "dragleave", "drop"]) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault(); // or the browser would leave the page to open the file
      view.classList.toggle("dropping", type === "dragover");
      if (type === "drop" && !view.hidden) add(event.dataTransfer.files);
    });
  }
  return () => files;
}
