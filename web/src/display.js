// Shows frames: pictures on a canvas, and text as rows of spans above it.

import { element } from "./dom.js";

/** The width of a character of DejaVu Sans Mono, and the height of a line, in ems. */
const FONT_WIDTH = 1233 / 2048;
const FONT_HEIGHT = 2384 / 2048;
/** The grid that the arcade looks best in, and the smallest that it can use. */
const IDEAL = { columns: 120, rows: 30 };
const SMALLEST = { columns: 80, rows: 24 };
/** Cells are at least this many CSS pixels wide if the smallest grid fits. Zooming in widens them. */
const READABLE_CELL_WIDTH = 11;
const TOOLBAR_ROWS = 1;
/** Pictures are never made coarser than this many pixels to the width of a cell. */
const COARSEST_CELL_WIDTH = 12;

const stage = element("stage", HTMLElement);
const screen = element("screen", HTMLElement);
const rows = element("rows", HTMLElement);
const canvas = element("pictures", HTMLCanvasElement);
const spoken = element("spoken", HTMLElement);
const context = canvas.getContext("2d", { alpha: false });

/** The size of a cell, in device pixels. */
let cell = { width: 1, height: 1 };
let grid = SMALLEST;
/** The most pixels that a picture may have to the width of a cell. */
let finestCellWidth = Infinity;

/**
 * Fits the grid to the window.
 * @returns The grid's size, and the size of a cell in the pixels of the canvas.
 */
export function fit() {
  const scale = window.devicePixelRatio;
  const [width, height] = [window.innerWidth * scale, window.innerHeight * scale];
  const aspect = FONT_HEIGHT / FONT_WIDTH;
  const widthToFit = (/** @type {typeof grid} */ size) =>
    Math.min(width / size.columns, height / (size.rows + TOOLBAR_ROWS) / aspect);
  const wanted = Math.max(widthToFit(IDEAL), READABLE_CELL_WIDTH * scale);
  const cellWidth = Math.max(2, Math.floor(Math.min(wanted, widthToFit(SMALLEST))));
  cell = { width: cellWidth, height: Math.floor(cellWidth * aspect) };
  grid = {
    columns: Math.floor(width / cell.width),
    rows: Math.max(1, Math.floor(height / cell.height) - TOOLBAR_ROWS),
  };

  const left = Math.floor((width - grid.columns * cell.width) / 2);
  const top = Math.floor(height - (grid.rows + TOOLBAR_ROWS) * cell.height);
  stage.style.transform = `scale(${1 / scale}) translate(${left}px, ${top}px)`;
  stage.style.width = `${grid.columns * cell.width}px`;
  stage.style.setProperty("--font-size", `${cell.width / FONT_WIDTH}px`);
  stage.style.setProperty("--cell-height", `${cell.height}px`);
  rows.replaceChildren(...Array.from({ length: grid.rows }, () => document.createElement("div")));

  const pixelsWide = Math.min(cell.width, finestCellWidth);
  const pixelsHigh = Math.round((cell.height * pixelsWide) / cell.width);
  [canvas.width, canvas.height] = [grid.columns * pixelsWide, grid.rows * pixelsHigh];
  return { ...grid, pixelsWide, pixelsHigh };
}

/**
 * Asks for pictures with half as many pixels, from the next {@link fit}. Text stays sharp.
 * @returns Whether they could be made any coarser.
 */
export function coarsenPictures() {
  const now = Math.min(cell.width, finestCellWidth);
  finestCellWidth = Math.max(COARSEST_CELL_WIDTH, Math.round(now / Math.SQRT2));
  return finestCellWidth < now;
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

/**
 * @param {number} x
 * @param {number} y
 * @param {number} width
 * @param {Uint32Array<ArrayBuffer>} pixels A view of the program's memory, row by row.
 */
export function drawPixels(x, y, width, pixels) {
  const bytes = new Uint8ClampedArray(pixels.buffer, pixels.byteOffset, pixels.byteLength);
  context?.putImageData(new ImageData(bytes, width), x, y);
}

/**
 * Gives the toolbar and the margins the theme's colours.
 * @param {string} color
 * @param {string} background
 */
export function setPageColors(color, background) {
  Object.assign(document.body.style, { color, background });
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
