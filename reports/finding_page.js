// A button with data-copy puts the text of the element that it names on the clipboard.
"use strict";

/** A page that is served without TLS has no navigator.clipboard. */
function copyBySelection(text) {
  const area = document.body.appendChild(document.createElement("textarea"));
  area.value = text;
  area.select();
  const isCopied = document.execCommand("copy");
  area.remove();
  return isCopied;
}

for (const button of document.querySelectorAll("button[data-copy]")) {
  const label = button.textContent;
  button.addEventListener("click", async () => {
    const text = document.getElementById(button.dataset.copy).textContent;
    let isCopied = true;
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      isCopied = copyBySelection(text);
    }
    button.textContent = isCopied ? "Copied" : "Could not copy";
    setTimeout(() => button.textContent = label, 2000);
  });
}
