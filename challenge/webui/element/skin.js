// Dresses an element in a skin. This module and those that it imports load only when one is used.

import { skinStyle } from "./generated-skin.js";
import { loadArt } from "./skin-art.js";
import { styleOf } from "./skin-style.js";

/** @import { Art } from "./skin-art.js" */

/** @typedef {{art: Art, takeOff: () => void}} Outfit */

/** The smallest text, in CSS pixels, and the size of text beside which a smooth frame has its own size. */
const [smallestText, frameEm] = [15, 32];

/** @type {Map<string, Promise<Art>>} The elements of a page share them. */
const loaded = new Map();

/**
 * @param {string} address
 * @returns {Promise<Art>}
 */
export async function loadSkin(address) {
  const url = new URL(address, document.baseURI);
  const art = loaded.get(url.href) ?? loadArt(url);
  loaded.set(url.href, art);
  art.catch(() => loaded.delete(url.href));
  return art;
}

/**
 * Returns the sizes for an element. In pixel art, each is a whole number of the device's pixels for one of the art's.
 * @param {Art} art
 * @param {DOMRectReadOnly} room
 */
function sizesFor({ manifest: { pixelArt, font }, backdrop, tallBackdrop, squares, pieces }, { width, height }) {
  const tall = height > width;
  const picture = (tall && tallBackdrop) || backdrop;
  const behind = picture ? `--backdrop: url("${picture.url}"); --backdrop-at: ${picture === tallBackdrop ? "top" : "center"};` : "";
  if (!pixelArt) {
    const em = Math.round(Math.max(smallestText, Math.min(width / 64, height / 38)));
    return `${behind} --em: ${em}px; --px: ${em / frameEm}px; --bust: ${tall ? "min(14cqh, 9em)" : "min(30cqh, 12em)"};`;
  }
  const dot = 1 / devicePixelRatio;
  /** @type {(size: number, round?: (dots: number) => number) => number} */
  const whole = (size, round = Math.floor) => Math.max(round(size / dot), 1) * dot;
  const fit = Math.min(Math.max(width, height) / Math.max(pixelArt.width, pixelArt.height), Math.min(width, height) / Math.min(pixelArt.width, pixelArt.height));
  const scene = whole(tall ? Math.min(fit, height / 440) : fit);
  const cover = picture ? Math.max(scene, whole(Math.max(width / picture.width, height / picture.height), Math.ceil)) : 0;
  // A page has more words than the art's own screen holds, so its text and frames are enlarged less.
  const line = font?.size ?? 10;
  const px = Math.max(whole(fit * 0.67), whole(smallestText / line, Math.ceil));
  const [sprite] = [...squares.values(), ...pieces.values()];
  return `${behind} --backdrop-size: ${cover * (picture?.width ?? 0)}px; --em: ${px * line}px; --px: ${px}px; --scene: ${scene}px; --step: ${dot * (sprite?.width ?? 1)}px;`;
}

/**
 * @param {ShadowRoot} root
 * @param {HTMLElement} frame
 * @param {Art} art
 * @returns {Outfit}
 */
export function wear(root, frame, art) {
  const [rules, sizes] = [new CSSStyleSheet(), new CSSStyleSheet()];
  rules.replaceSync(skinStyle + styleOf(art));
  const measure = () => sizes.replaceSync(`.frame { ${sizesFor(art, frame.getBoundingClientRect())} }`);
  // The sizes may change the frame's, which an observer must not do while it is called.
  const observer = new ResizeObserver(() => requestAnimationFrame(measure));
  observer.observe(frame);
  measure();
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, rules, sizes];
  frame.dataset.skin = art.manifest.pixelArt ? "pixels" : "smooth";
  return {
    art,
    takeOff() {
      observer.disconnect();
      root.adoptedStyleSheets = root.adoptedStyleSheets.filter((sheet) => sheet !== rules && sheet !== sizes);
      delete frame.dataset.skin;
    },
  };
}
