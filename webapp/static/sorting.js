// Sorting a table by any column. Rows with nothing in that column stay last.

const collator = new Intl.Collator(undefined, { numeric: true });

// As people write it: 1.234,5 or -5% or € 12. NaN for anything else.
function numberIn(text, decimal) {
  const thousands = decimal === "," ? /(?<=^-?[1-9][\d.]*)\.(?=\d{3}(\D|$))/g : /(?<=^-?[1-9][\d,]*),(?=\d{3}(\D|$))/g;
  const bare = text.replace(/[\s'%€$£]/g, "").replace("−", "-").replace(thousands, "").replace(",", ".");
  return bare ? Number(bare) : NaN;
}

// Numbers come before words.
function compare(x, y) {
  const [xIsText, yIsText] = [x, y].map(({ number }) => Number.isNaN(number));
  return xIsText && yIsText ? collator.compare(x.key, y.key) : xIsText - yIsText || x.number - y.number;
}

function sortBy(table, heading) {
  const first = heading.dataset.sort;
  const order = heading.ariaSort !== first ? first : first === "ascending" ? "descending" : "ascending";
  for (const other of heading.parentElement.cells) other.ariaSort = other === heading ? order : null;

  const body = table.tBodies[0];
  const keyed = [...body.rows].map((row) => {
    const cell = row.cells[heading.cellIndex];
    const key = (cell.dataset.value ?? cell.textContent).trim();
    return { row, key, number: numberIn(key, "value" in cell.dataset ? "." : table.dataset.decimal) };
  });
  const filled = keyed.filter(({ key }) => key);
  filled.sort((x, y) => (order === "ascending" ? compare(x, y) : compare(y, x)));
  body.replaceChildren();
  body.append(...[...filled, ...keyed.filter(({ key }) => !key)].map(({ row }) => row));
}

export function sortable(table) {
  for (const heading of table.querySelectorAll("th[data-sort]")) {
    const button = Object.assign(document.createElement("button"), { type: "button" });
    button.append(...heading.childNodes);
    button.addEventListener("click", () => sortBy(table, heading));
    heading.append(button);
  }
}
