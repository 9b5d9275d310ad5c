// Paints what the model of the panel shows.

import { fromHex } from "page/bytes.js";
import { element } from "page/dom.js";

const LIT = [228, 248, 255];
// An OLED is still well lit at its lowest contrast.
const DIMMEST = 0.3;

const canvas = element("panel", HTMLCanvasElement);
const { width, height } = canvas;
const image = new ImageData(width, height);
for (let at = 0; at < image.data.length; at += 4) image.data.set(LIT, at);

/**
 * @param {string} picture In hex: 8 pages of 128 columns, with the lowest bit on top.
 * @param {number} contrast From 0 to 255.
 */
export function paint(picture, contrast) {
  const pages = fromHex(picture);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const isLit = (pages[(y >> 3) * width + x] >> (y & 7)) & 1;
      image.data[(y * width + x) * 4 + 3] = isLit * 255;
    }
  }
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  canvas.style.opacity = String(DIMMEST + (1 - DIMMEST) * (contrast / 255) ** 0.2);
}

function measureDisplay() {
  document.documentElement.style.setProperty("--device-pixel", `${1 / devicePixelRatio}px`);
}

measureDisplay();
addEventListener("resize", measureDisplay);
