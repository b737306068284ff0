// Only under `plainodds play`: reloads the page when a file was saved, or shows what is wrong.

const { version } = document.documentElement.dataset;
const main = document.querySelector("main");
const problem = Object.assign(document.createElement("p"), { id: "live", lang: "en", dir: "ltr" });
problem.setAttribute("role", "alert");
problem.dataset.testid = "build-error";

let isStale = false;
/** @type {EventSource | undefined} */
let news;

function reloadBetweenRounds() {
  if (isStale && (main?.dataset.phase ?? "idle") === "idle") location.reload();
}

/** A hidden tab lets go of its connection, because a browser has only six for a server. */
function listen() {
  news?.close();
  if (document.hidden) return;
  news = new EventSource("/.live/news");
  news.onmessage = ({ data }) => {
    const state = JSON.parse(data);
    problem.textContent = state.problem;
    if (state.problem) document.body.append(problem);
    else problem.remove();
    isStale = state.version !== version;
    reloadBetweenRounds();
  };
}

if (main) {
  new MutationObserver(reloadBetweenRounds).observe(main, { attributeFilter: ["data-phase"] });
}
document.addEventListener("visibilitychange", listen);
listen();
