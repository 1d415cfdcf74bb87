// Reading a heat map's cells by pointer or arrow keys, and opening one as a comparison.

const MOVES = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

export function explorable(table) {
  const body = table.tBodies[0];
  const readout = document.querySelector(".readout");
  const form = document.getElementById("open-cell");
  const headings = (cell) => [cell.parentElement.cells[0], table.tHead.rows[0].cells[cell.cellIndex]];
  let stop = body.querySelector("td"); // The whole map is one stop for the Tab key.
  stop.tabIndex = 0;

  const scroller = table.parentElement;
  const hint = document.querySelector(".overflow");
  new ResizeObserver(() => (hint.hidden = scroller.scrollWidth <= scroller.clientWidth)).observe(scroller);

  function onCell(type, act) {
    body.addEventListener(type, (event) => event.target.matches("td") && act(event.target, event));
  }

  function describe(cell) {
    const [a, b] = headings(cell).map((heading) => heading.dataset.term.replace(/(?<=^.{50}).{2,}/su, "…"));
    readout.textContent = `${a} and ${b}: ${cell.textContent || "no score"}`;
  }

  function open(cell) {
    [form.elements.a.value, form.elements.b.value] = headings(cell).map((heading) => heading.dataset.term);
    form.requestSubmit();
  }

  onCell("mouseover", describe);
  onCell("focusin", describe);
  // A finger cannot hover, so its first tap on a cell only reads it.
  let touching, tapped;
  onCell("pointerdown", (_, event) => (touching = event.pointerType === "touch"));
  onCell("click", (cell) => (touching && cell !== tapped ? describe((tapped = cell)) : open(cell)));
  onCell("keydown", (cell, event) => {
    if (event.key === "Enter") return open(cell);
    const move = MOVES[event.key];
    const next = move && body.rows[cell.parentElement.sectionRowIndex + move[0]]?.cells[cell.cellIndex + move[1]];
    if (!next?.matches("td")) return;
    event.preventDefault();
    next.tabIndex = 0;
    next.focus();
    stop.removeAttribute("tabindex");
    stop = next;
  });
}
