// Light or dark. Loaded before the page is drawn, so that a saved choice never flashes.
(() => {
  const KEY = "cardgen-theme";
  const root = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");
  const isDark = () => (root.dataset.theme ? root.dataset.theme === "dark" : system.matches);

  root.classList.add("js");
  try {
    if (localStorage[KEY]) root.dataset.theme = localStorage[KEY];
  } catch {
    // Storage is switched off: follow the system.
  }

  addEventListener("DOMContentLoaded", () => {
    const button = document.querySelector("[data-switches-theme]");
    if (!button) return;
    const show = () => button.setAttribute("aria-pressed", isDark());
    button.addEventListener("click", () => {
      root.dataset.theme = isDark() ? "light" : "dark";
      show();
      try {
        if (isDark() === system.matches) localStorage.removeItem(KEY);
        else localStorage[KEY] = root.dataset.theme;
      } catch {
        // The choice then lasts for this page only.
      }
    });
    system.addEventListener("change", show);
    show();
  });
})();
