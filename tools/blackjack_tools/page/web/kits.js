// The site's "Build your own": shows the chosen kit, and the image for the chosen Pico.
// A browser refills a list with no event, so the lists turn that off, and are remembered here.

import { element, remember } from "page/dom.js";

const kit = element("kit", HTMLSelectElement);
const model = element("model", HTMLSelectElement);

function showKit() {
  for (const section of document.querySelectorAll("div")) {
    if (!section.dataset.kit) continue;
    section.hidden = section.dataset.kit !== kit.value;
    if (section.hidden) continue;
    /** @type {Record<string, string>} Each Pico that there is an image for, and its address. */
    const images = JSON.parse(section.dataset.images ?? "{}");
    const options = Object.entries(images).map(
      ([name, address]) => new Option(name, address, false, name === history.state?.model),
    );
    model.replaceChildren(...options);
  }
  showImage();
}

function showImage() {
  model.disabled = element("install", HTMLElement).hidden = !model.value;
  const link = element("image", HTMLAnchorElement);
  link.href = model.value;
}

kit.addEventListener("change", () => {
  remember({ kit: kit.value });
  showKit();
});
model.addEventListener("change", () => {
  remember({ model: model.selectedOptions[0].text });
  showImage();
});
if ([...kit.options].some(({ value }) => value === history.state?.kit)) {
  kit.value = history.state.kit;
}
showKit();
