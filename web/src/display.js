// Shows frames: pictures on a canvas, and text as rows of spans above it.

import { element } from "./dom.js";

/** The width of a character of DejaVu Sans Mono, and the height of a line, in ems. */
const FONT_WIDTH = 1233 / 2048;
const FONT_HEIGHT = 2384 / 2048;
/** The grid that the arcade looks best in, and the smallest for each shape of window. */
const IDEAL = { columns: 120, rows: 31 };
const SMALLEST = { columns: 80, rows: 25 };
const NARROW = { columns: 42, rows: 25 };
const SIDEWAYS = { columns: 80, rows: 21 };
/** In CSS pixels: a window is narrow, or a phone's if it has a touch screen, below this size. */
const PHONE_SIZE = 600;
/** The smallest control in CSS pixels: for a mouse, a finger, and a finger on a phone held sideways. */
const CONTROL = { mouse: 24, touch: 44, sideways: 32 };
const FULL_HD_WIDTH = 1920;

const stage = element("stage", HTMLElement);
const screen = element("screen", HTMLElement);
const rows = element("rows", HTMLElement);
const canvas = element("pictures", HTMLCanvasElement);
const spinning = element("spinning", HTMLCanvasElement);
const toolbar = element("toolbar", HTMLElement);
const controls = element("controls", HTMLElement);
const largeText = element("large-text", HTMLElement);
const spoken = element("spoken", HTMLElement);
const context = canvas.getContext("2d");
const spinningContext = spinning.getContext("2d", { alpha: false });

export const touchScreen = matchMedia("(pointer: coarse)");

/** The size of a cell, in device pixels. */
let cell = { width: 1, height: 1 };
let grid = SMALLEST;

/**
 * Fits the grid to the window.
 * @returns The grid's size, the size of a cell in device pixels, the resolution of a spinning
 * picture as a fraction of the others', and the smallest control in cells.
 */
export function fit() {
  const scale = window.devicePixelRatio;
  const { clientWidth, clientHeight } = document.documentElement;
  const [width, height] = [clientWidth * scale, clientHeight * scale];
  const [isTouch, isNarrow] = [touchScreen.matches, clientWidth < PHONE_SIZE];
  const isSideways = isTouch && !isNarrow && clientHeight < PHONE_SIZE - 100;
  const isPhone = isSideways || (isTouch && isNarrow);
  const controlWidth = (isTouch ? CONTROL.touch : CONTROL.mouse) * scale;
  const controlHeight = isSideways ? CONTROL.sideways * scale : controlWidth;

  // A row is tall enough for a control to need only a few: one for a mouse, and two or three for a finger.
  const aspect = FONT_HEIGHT / FONT_WIDTH;
  const usualHeight = Math.ceil(
    isPhone ? (CONTROL.sideways / 2) * scale : controlHeight / (isTouch ? 2 : 1),
  );
  const smallest = isNarrow ? NARROW : isSideways ? SIDEWAYS : SMALLEST;
  const wanted = Math.max(
    usualHeight,
    Math.min(height / IDEAL.rows, (width / IDEAL.columns) * aspect),
  );
  const cellHeight = Math.floor(Math.min(wanted, height / smallest.rows));
  const cellWidth = Math.max(
    2,
    Math.floor(Math.min(cellHeight / aspect + 0.3, width / smallest.columns)),
  );
  cell = {
    width: cellWidth,
    height: Math.max(2, Math.min(cellHeight, Math.ceil(cellWidth * aspect * 1.1))),
  };
  const control = {
    columns: Math.ceil(controlWidth / cell.width),
    rows: Math.ceil(controlHeight / cell.height),
  };
  const toolbarRows = isPhone || isNarrow ? 0 : control.rows;
  grid = {
    columns: Math.floor(width / cell.width),
    rows: Math.max(1, Math.floor(height / cell.height) - toolbarRows),
  };

  const left = Math.floor((width - grid.columns * cell.width) / 2);
  const top = Math.floor(height - (grid.rows + toolbarRows) * cell.height);
  toolbar.hidden = toolbarRows === 0;
  toolbar.style.height = `${toolbarRows * cell.height}px`;
  stage.style.setProperty("--cell-width", `${cell.width}px`);
  stage.style.transform = `scale(${1 / scale}) translate(${left}px, ${top}px)`;
  stage.style.width = `${grid.columns * cell.width}px`;
  stage.style.setProperty("--font-size", `${cell.width / FONT_WIDTH}px`);
  stage.style.setProperty("--cell-height", `${cell.height}px`);
  rows.replaceChildren(...Array.from({ length: grid.rows }, () => document.createElement("div")));

  [canvas.width, canvas.height] = [grid.columns * cell.width, grid.rows * cell.height];
  // The last spin's picture may reach beyond the new grid, where nothing would cover it.
  spinning.hidden = true;
  // A spinning picture has one pixel to a CSS pixel, and no more than it has on a full HD screen.
  const spinScale = Math.min(1, 1 / scale, FULL_HD_WIDTH / width);
  return { ...grid, cell, spinScale, control, isTouch };
}

/**
 * The column and row under the pointer.
 * @param {MouseEvent} event
 * @returns {[number, number]}
 */
export function cellUnder(event) {
  const bounds = screen.getBoundingClientRect();
  const column = Math.floor(((event.clientX - bounds.left) / bounds.width) * grid.columns);
  const row = Math.floor(((event.clientY - bounds.top) / bounds.height) * grid.rows);
  return [Math.max(0, column), Math.min(Math.max(0, row), grid.rows - 1)];
}

/** The height of a row, in CSS pixels. */
export function rowHeight() {
  return cell.height / window.devicePixelRatio;
}

/**
 * Puts an element over a cell.
 * @param {HTMLElement} target
 * @param {number} column
 * @param {number} row
 */
export function moveToCell(target, column, row) {
  target.style.left = `${column * cell.width}px`;
  target.style.top = `${row * cell.height}px`;
}

/** @typedef {[x: number, y: number, width: number, height: number, text: string]} Placed In cells. */

/**
 * @param {HTMLElement} target
 * @param {Placed | Uint16Array} placed
 */
function place(target, placed) {
  const { 0: x = 0, 1: y = 0, 2: width = 0, 3: height = 0 } = placed;
  const size = (/** @type {number} */ count, /** @type {string} */ unit) =>
    `calc(${count} * var(--cell-${unit}))`;
  Object.assign(target.style, {
    left: size(x, "width"),
    top: size(y, "height"),
    width: size(width, "width"),
    height: size(height, "height"),
  });
}

/**
 * Lays a real button over each control that is drawn. One that has not changed stays, so that a
 * press that has begun on it still counts.
 * @param {string} json An array of {@link Placed}, whose texts are the labels.
 */
export function setControls(json) {
  if (controls.dataset.json === json) return;
  controls.dataset.json = json;
  const old = new Map(
    [...controls.children].map((button) => [button.getAttribute("data-place"), button]),
  );
  /** @type {Placed[]} */ (JSON.parse(json)).forEach((placed, index) => {
    const key = JSON.stringify(placed);
    const button = /** @type {HTMLButtonElement} */ (
      old.get(key) ?? document.createElement("button")
    );
    old.delete(key);
    Object.assign(button, { type: "button", tabIndex: -1 });
    button.setAttribute("aria-label", placed[4]);
    button.dataset.place = key;
    place(button, placed);
    if (controls.children[index] !== button)
      controls.insertBefore(button, controls.children[index] ?? null);
  });
  old.forEach((button) => button.remove());
}

/**
 * The cell in the middle of a control's button.
 * @param {HTMLElement} button
 * @returns {[number, number]}
 */
export function cellOf(button) {
  const [x, y, width, height] = /** @type {Placed} */ (JSON.parse(button.dataset.place ?? ""));
  return [x + Math.floor(width / 2), y + Math.floor(height / 2)];
}

/**
 * Fills an area with text that the pictures' font lacks, such as an emoji.
 * @param {string} json A {@link Placed}, or `null` for none.
 */
export function setLargeText(json) {
  if (largeText.dataset.json === json + cell.height) return;
  largeText.dataset.json = json + cell.height;
  const placed = /** @type {Placed | null} */ (JSON.parse(json));
  largeText.hidden = !placed;
  if (!placed) return;
  place(largeText, placed);
  largeText.textContent = placed[4];
  for (let size = placed[3] * cell.height * 0.8; size > cell.width; size *= 0.9) {
    largeText.style.fontSize = `${size}px`;
    if (
      largeText.scrollHeight <= largeText.clientHeight &&
      largeText.scrollWidth <= largeText.clientWidth
    )
      break;
  }
}

/** @typedef {{x: number, width: number, text: string, color: string, background: string, bold: boolean, isShaped: boolean}} Run */

/**
 * Makes an element for text that the browser joins and orders itself, and narrows it to fit.
 * @param {string} text
 * @param {number} width The room for it, in device pixels.
 */
function shaped(text, width) {
  const holder = document.createElement("bdi");
  // An English sentence runs from left to right, even if it starts with an Arabic name. What follows
  // its last word, as in "Hint: …", has a direction of its own, and so has its punctuation.
  const [, english = "", rest = text] = text.match(/^(.*[a-z▶★]\S* ?)(.*)$/i) ?? [];
  if (english) holder.dir = "ltr";
  holder.append(english, Object.assign(document.createElement("bdi"), { textContent: rest }));
  requestAnimationFrame(
    () => (holder.style.scale = `${Math.min(1, width / holder.offsetWidth)} 1`),
  );
  return holder;
}

/**
 * Replaces a row of text. Cells that no run covers show the canvas.
 * @param {number} row
 * @param {string} json An array of {@link Run}.
 */
export function drawRow(row, json) {
  const spans = /** @type {Run[]} */ (JSON.parse(json)).map((run) => {
    const span = document.createElement("span");
    span.append(run.isShaped ? shaped(run.text, run.width * cell.width) : run.text);
    Object.assign(span.style, {
      left: `${run.x * cell.width}px`,
      width: `${run.width * cell.width}px`,
      color: run.color,
      background: run.background,
      fontWeight: run.bold ? "bold" : "",
    });
    return span;
  });
  rows.children[row]?.replaceChildren(...spans);
}

/** @typedef {Uint32Array<ArrayBuffer>} Pixels A view of the program's memory, row by row. */

const toImage = (/** @type {Pixels} */ pixels, /** @type {number} */ width) =>
  new ImageData(new Uint8ClampedArray(pixels.buffer, pixels.byteOffset, pixels.byteLength), width);

/**
 * @param {number} x
 * @param {number} y
 * @param {number} width
 * @param {Pixels} pixels
 */
export function drawPixels(x, y, width, pixels) {
  context?.putImageData(toImage(pixels, width), x, y);
}

/**
 * Shows a spinning picture on a canvas of its own, which the browser enlarges to fill `area`. It
 * lies behind the other pictures, so whatever is drawn there next hides it.
 * @param {Uint16Array} area Its column, row, width and height in cells.
 * @param {number} width
 * @param {Pixels} pixels
 */
export function drawSpinning(area, width, pixels) {
  const image = toImage(pixels, width);
  if (spinning.width !== width || spinning.height !== image.height)
    [spinning.width, spinning.height] = [width, image.height];
  place(spinning, area);
  spinning.hidden = false;
  spinningContext?.putImageData(image, 0, 0);
}

/**
 * Gives the toolbar and the margins the theme's colours.
 * @param {string} color
 * @param {string} background
 */
export function setPageColors(color, background) {
  Object.assign(document.body.style, { color, background });
  largeText.style.background = background;
}

/**
 * Updates the live region. Only a paragraph that has changed is touched, so only that is spoken.
 * @param {string[]} paragraphs
 */
export function announce(paragraphs) {
  paragraphs.forEach((text, index) => {
    const paragraph = spoken.children[index] ?? spoken.appendChild(document.createElement("p"));
    if (paragraph.textContent !== text) paragraph.textContent = text;
  });
}
