// The report is whole without this. It adds the print button, and opens what is folded while the page is printed.
const button = document.getElementById("print");
button.hidden = false;
button.addEventListener("click", () => print());

addEventListener("beforeprint", () => {
  const folded = document.querySelectorAll(".fold:not([open])");
  folded.forEach((fold) => (fold.open = true));
  addEventListener("afterprint", () => folded.forEach((fold) => (fold.open = false)), { once: true });
});
