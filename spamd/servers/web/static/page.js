// Conveniences only: every page works without this.

const login = document.querySelector("#login");
function signInByLink() {
  if (!login || !location.hash.startsWith("#spamd")) return;
  login.elements.token.value = location.hash.slice(1);
  history.replaceState(null, "", location.pathname);
  login.submit();
}
signInByLink();
addEventListener("hashchange", signInByLink);

const check = document.querySelector("#check");
if (check) {
  const { files, text } = check.elements;
  const problem = check.querySelector(".problem");
  check.addEventListener("submit", (event) => {
    const size = new Blob([text.value, ...files.files]).size;
    let refusal = "";
    if (size > Number(check.dataset.maxBytes)) refusal = check.dataset.tooLarge;
    else if (!text.value.trim() && !files.files.length) refusal = "Paste a message or choose a file first.";
    problem.textContent = refusal;
    problem.hidden = !refusal;
    if (refusal) event.preventDefault();
  });
  text.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) check.requestSubmit();
  });
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    check.classList.add("dragging");
  });
  addEventListener("dragleave", () => check.classList.remove("dragging"));
  addEventListener("drop", (event) => {
    check.classList.remove("dragging");
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    files.files = event.dataTransfer.files;
    check.requestSubmit();
  });
}
