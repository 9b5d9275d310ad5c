// The site's "Build your own": shows the chosen kit, and the image for the chosen Pico.

import { element } from "page/dom.js";

const kit = element("kit", HTMLSelectElement);
const model = element("model", HTMLSelectElement);

function showKit() {
  const chosenBefore = model.selectedOptions[0]?.text;
  for (const section of document.querySelectorAll("div")) {
    if (!section.dataset.kit) continue;
    section.hidden = section.dataset.kit !== kit.value;
    if (section.hidden) continue;
    /** @type {Record<string, string>} Each Pico that there is an image for, and its address. */
    const images = JSON.parse(section.dataset.images ?? "{}");
    const options = Object.entries(images).map(
      ([name, address]) => new Option(name, address, false, name === chosenBefore),
    );
    model.replaceChildren(...options);
  }
  showImage();
}

function showImage() {
  model.disabled = element("install", HTMLElement).hidden = !model.value;
  const link = element("image", HTMLAnchorElement);
  link.href = model.value;
  link.textContent = `Download ${model.value.split("/").at(-1)}`;
}

kit.addEventListener("change", showKit);
model.addEventListener("change", showImage);
showKit();
