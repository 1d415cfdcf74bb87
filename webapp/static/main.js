// Every page works without scripts; these make it quicker to use.

import { adjustable } from "./annotation.js";
import { complete } from "./completion.js";
import { reviewable } from "./grouping.js";
import { explorable } from "./heatmap.js";
import { sortable } from "./sorting.js";
import { switchable } from "./uploads.js";

function each(selector, enhance) {
  for (const element of document.querySelectorAll(selector)) enhance(element);
}

function submitOnEnter(box) {
  box.enterKeyHint = "go";
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing || event.defaultPrevented) return;
    event.preventDefault();
    const empty = [...box.form.querySelectorAll("[required]")].find((field) => !field.value.trim());
    if (empty) empty.focus();
    else box.form.requestSubmit();
  });
}

// A chosen sense holds for as long as its side's text is unchanged.
function keepWhileUnchanged(field) {
  const box = field.form.elements[field.dataset.belongsTo];
  field.form.addEventListener("submit", () => (field.disabled = box.value !== box.defaultValue));
}

function showChosenSettings(select) {
  const show = () => {
    for (const group of select.form.querySelectorAll("[data-method]")) {
      group.hidden = group.disabled = group.dataset.method !== select.value;
    }
  };
  select.addEventListener("change", show);
  addEventListener("pageshow", show);
}

// A preset gives its own defaults to the other settings.
function showDefaults(preset) {
  const show = () => {
    for (const field of preset.closest("fieldset").querySelectorAll("[data-defaults]")) {
      field[field.matches("input") ? "placeholder" : "text"] = JSON.parse(field.dataset.defaults)[preset.value];
    }
  };
  preset.addEventListener("change", show);
  addEventListener("pageshow", show);
}

// A browser cannot point out a wrong value that is folded away.
function openWhenInvalid(details) {
  details.addEventListener("invalid", () => (details.open = true), { capture: true });
}

// After Back, a form says again what its result is of.
function restoreOnReturn(form) {
  addEventListener("pageshow", (event) => event.persisted && form.reset());
}

function copyOnClick(button) {
  const label = button.textContent;
  button.hidden = !navigator.clipboard;
  button.addEventListener("click", async () => {
    const copying = navigator.clipboard.writeText(button.dataset.copy || location.href);
    button.textContent = await copying.then(() => "Copied", () => "Not allowed");
    setTimeout(() => (button.textContent = label), 1500);
  });
}

function showBusy(form) {
  // A download leaves the page as it is.
  form.addEventListener("submit", (event) => (form.ariaBusy = event.submitter?.name !== "format"));
  addEventListener("pageshow", () => (form.ariaBusy = false));
}

// A result or an error lies under its form, which may fill the screen.
function reveal(outcome) {
  if (!outcome) return;
  const target = document.getElementById(location.hash.slice(1));
  if (target && target !== outcome) return;
  outcome.tabIndex = -1;
  outcome.focus({ preventScroll: true });
  // After Back or a reload, the browser restores the reader's place.
  const [arrival] = performance.getEntriesByType("navigation");
  if (arrival?.type === "navigate") outcome.scrollIntoView({ block: "nearest" });
}

// Completion comes first, so that Enter on an open list picks from it.
each("[data-complete]", complete);
each("[data-enter-submits]", submitOnEnter);
each("[data-belongs-to]", keepWhileUnchanged);
each("[data-restore]", restoreOnReturn);
each("form details", openWhenInvalid);
each("select[name$='.preset']", showDefaults);
each("select[name=method]", showChosenSettings);
each("[data-copy]", copyOnClick);
each("form.card", showBusy);
each(".annotation", adjustable);
each(".groups", reviewable);
each(".source", switchable);
each("table.scored", sortable);
each("table.heatmap", explorable);
reveal(document.querySelector("[data-outcome]"));
