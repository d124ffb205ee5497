// The report is whole without this. It adds the print button, and opens a fold for a link into it or for printing.
const button = document.getElementById("print");
button.hidden = false;
button.addEventListener("click", () => print());

addEventListener("beforeprint", () => {
  const folded = document.querySelectorAll(".fold:not([open])");
  folded.forEach((fold) => (fold.open = true));
  addEventListener("afterprint", () => folded.forEach((fold) => (fold.open = false)), { once: true });
});

function reveal() {
  const target = document.getElementById(location.hash.slice(1));
  const fold = target?.closest(".fold:not([open])");
  if (!fold) return;
  fold.open = true;
  target.scrollIntoView();
}
addEventListener("hashchange", reveal);
reveal();
