// An input that is a typed list or a file. Whichever was touched last is used, with no layout left from the other.

export function switchable(source) {
  const [box, picker, origin] = ["textarea", "[type=file]", ".origin"].map((part) => source.querySelector(part));
  const [useFile, useText] = origin.elements;
  const fileName = origin.querySelector("bdi");
  const keptName = fileName.textContent;
  const justSet = new Set(); // A setting may be chosen before the file that it is for.
  source.querySelector("[data-state]").disabled = true; // The server need not work out what changed.

  function forget(except = []) {
    for (const control of source.querySelectorAll("[data-layout]")) {
      if (except.includes(control.dataset.layout)) continue;
      if (!justSet.has(control) || control.closest("[data-as-read]")) control.value = "";
      if (control.selectedIndex < 0) control.selectedIndex = 0;
    }
    justSet.clear();
    source.querySelector("[data-as-read]").hidden = true;
    source.querySelector(".alert")?.remove();
  }

  const switched = () => forget(["encoding", "sheet"]); // Those two still describe the file.

  function showFile() {
    const [file] = picker.files;
    fileName.textContent = file?.name ?? keptName;
    origin.hidden = !fileName.textContent;
    for (const kept of source.querySelectorAll("[data-kept]")) kept.disabled = Boolean(file);
  }

  function refuse(file) {
    source.querySelector(".alert")?.remove();
    const textContent = file.name + picker.dataset.refusal;
    const alert = Object.assign(document.createElement("p"), { className: "alert", role: "alert", tabIndex: -1, textContent });
    origin.after(alert);
    alert.focus();
  }

  source.addEventListener("change", ({ target }) => {
    if (target.dataset.layout) justSet.add(target);
    if (target.type === "radio") switched();
    if (target !== picker) return;
    showFile();
    if (!picker.files.length) return;
    useFile.checked = true;
    forget();
  });
  box.addEventListener("input", () => {
    if (origin.hidden || useText.checked || !box.value.trim()) return;
    useText.checked = true;
    switched();
  });
  box.form.addEventListener("submit", (event) => {
    const [file] = picker.files;
    if (!(file?.size > picker.dataset.most)) return;
    if (useFile.checked) {
      event.preventDefault();
      event.stopImmediatePropagation();
      refuse(file);
    } else {
      picker.value = "";
      showFile();
    }
  }, { capture: true });
  addEventListener("pageshow", showFile);
}
