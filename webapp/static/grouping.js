// Merges that are unticked go into the downloads and the page's address, as the field `apart`.

export function reviewable(groups) {
  const outcome = groups.closest("section");
  const tools = outcome.querySelector("form.tools");
  const field =
    tools.elements.apart ?? tools.appendChild(Object.assign(document.createElement("input"), { type: "hidden", name: "apart" }));
  const links = tools.querySelectorAll("a[href]");

  const withApart = (address) => {
    const url = new URL(address);
    if (field.value) url.searchParams.set("apart", field.value);
    else url.searchParams.delete("apart");
    return url.href;
  };

  const record = () => {
    field.value = [...groups.querySelectorAll("input:not(:checked)")].map((box) => box.value).join();
    for (const link of links) link.href = withApart(link.href);
    if (location.search) history.replaceState(null, "", withApart(location.href));
  };

  for (const box of groups.querySelectorAll("input")) box.disabled = false;
  outcome.querySelector("[data-review]").hidden = false;
  groups.addEventListener("change", record);
  addEventListener("pageshow", record); // A browser may restore the ticks.
}
