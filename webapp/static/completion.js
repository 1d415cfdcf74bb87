// Titles from the wiki in a line under a text box, chosen by arrow keys or by a click.

const PAUSE_MS = 100;
const LONGEST_NAME = 80;

async function titlesFor(prefix, categories) {
  if (!prefix || prefix.length > LONGEST_NAME || prefix.includes("\n")) return [];
  try {
    const query = new URLSearchParams({ q: categories ? `Category:${prefix}` : prefix, limit: 7 });
    const response = await fetch(`${document.body.dataset.completeUrl}?${query}`);
    const titles = response.ok ? (await response.json()).titles : [];
    return categories ? titles.map((title) => title.slice(title.indexOf(":") + 1)) : titles;
  } catch {
    return []; // The box still works as a plain one.
  }
}

export function complete(box) {
  const list = document.createElement("ul");
  Object.assign(list, { id: `${box.id}-titles`, role: "listbox", ariaLabel: "Titles", hidden: true });
  Object.assign(list, { ariaOrientation: "horizontal", tabIndex: -1 });
  Object.assign(box, { autocomplete: "off", ariaAutoComplete: "list" });
  if (box instanceof HTMLInputElement) box.role = "combobox";
  box.setAttribute("aria-controls", list.id);
  box.after(list);

  let active = -1;
  let turn = 0; // A slow answer must not replace a later one, or reopen a closed list.
  let timer;

  function activate(index) {
    active = index;
    [...list.children].forEach((option, place) => (option.ariaSelected = place === index));
    if (index < 0) box.removeAttribute("aria-activedescendant");
    else box.setAttribute("aria-activedescendant", list.children[index].id);
    list.children[index]?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  function show(titles) {
    list.replaceChildren(
      ...titles.map((title, place) =>
        Object.assign(document.createElement("li"), {
          id: `${list.id}-${place}`,
          role: "option",
          dir: "auto",
          textContent: title,
        }),
      ),
    );
    list.hidden = !titles.length;
    list.scrollLeft = 0;
    if (box.role) box.ariaExpanded = !list.hidden;
    activate(-1);
  }

  function close() {
    turn += 1;
    clearTimeout(timer);
    show([]);
  }

  function choose(option) {
    box.value = option.textContent;
    close();
    if (box.dataset.complete === "submit") box.form.requestSubmit();
  }

  box.addEventListener("input", () => {
    const mine = ++turn;
    activate(-1);
    clearTimeout(timer);
    timer = setTimeout(async () => {
      const titles = await titlesFor(box.value.trim(), "categories" in box.dataset);
      if (mine === turn) show(titles);
    }, PAUSE_MS);
  });

  box.addEventListener("keydown", (event) => {
    if (list.hidden || event.isComposing) return;
    const count = list.children.length;
    if (event.key === "ArrowDown") activate((active + 1) % count);
    else if (event.key === "ArrowUp") activate(active <= 0 ? count - 1 : active - 1);
    else if (event.key === "Enter" && active >= 0) choose(list.children[active]);
    else if (event.key === "Escape") close();
    else return;
    event.preventDefault();
  });

  box.addEventListener("blur", close);
  list.addEventListener("mousedown", (event) => event.preventDefault());
  list.addEventListener("click", (event) => event.target !== list && choose(event.target));
  close();
}
