// What the page does before its modules run: embed mode, the sheet of shortcuts, and loading the
// other views.

/* global obstacle, reportFailure, reportIfLate -- from loading.js */

addEventListener("keydown", ({ key, target }) => {
  const typing = target instanceof Element && target.matches("input, textarea");
  if (key === "?" && !typing) document.getElementById("shortcuts")?.togglePopover();
});

if (new URLSearchParams(location.search).has("embed")) document.documentElement.classList.add("embed");

if (!obstacle()) {
  // At once if the address needs them; and otherwise, unless embedded, when the first tour is on screen.
  const isEmbedded = document.documentElement.classList.contains("embed");
  const needed = () => /^#\/(?!explore|$)/.test(location.hash);
  let started = false;
  const load = () => {
    if (started) return;
    started = true;
    reportIfLate("views");
    const script = document.querySelector("meta[name=quarte-views]")?.getAttribute("content");
    import(`./${script}`)
      .then((views) => views.default())
      .catch((error) => reportFailure("views", error));
  };
  const loadIfNeeded = () => needed() && load();
  if (!isEmbedded) addEventListener("quarte-shown", load);
  addEventListener("hashchange", isEmbedded ? loadIfNeeded : load);
  addEventListener("DOMContentLoaded", loadIfNeeded);
}
