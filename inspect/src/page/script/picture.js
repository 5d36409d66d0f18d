// The game's picture, at its true shape. It is enlarged by whole steps and only then smoothed to fit,
// so its pixels are sharp and look equal in size.

import { byId } from "./dom.js";

const LARGEST_STEP = 4;

/** @type {(canvas: HTMLCanvasElement) => CanvasRenderingContext2D} */
const penOf = (canvas) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

/** Paints palette indices. Any other is clear.
 * @type {(canvas: HTMLCanvasElement, width: number, pixels: ArrayLike<number>, palette: number[][]) => HTMLCanvasElement} */
export function paint(canvas, width, pixels, palette) {
  const height = pixels.length / width;
  if (canvas.width !== width || canvas.height !== height) [canvas.width, canvas.height] = [width, height];
  const colours = new Uint32Array(256);
  new Uint8Array(colours.buffer).set(palette.flatMap((colour) => [...colour, 255]));
  const image = new ImageData(width, height);
  const words = new Uint32Array(image.data.buffer);
  for (let index = 0; index < words.length; index++) words[index] = colours[pixels[index]];
  penOf(canvas).putImageData(image, 0, 0);
  return canvas;
}

const shownCanvas = /** @type {HTMLCanvasElement} */ (byId("picture"));
/** @type {HTMLCanvasElement | HTMLImageElement | undefined} */
let shownImage;
let roomForPicture = 0;

/** @type {(screen: Display) => void} */
export function shapePicture({ width, height, pixel_aspect }) {
  const shape = `${(width * pixel_aspect) / height}`;
  if (document.body.style.getPropertyValue("--shape") !== shape) document.body.style.setProperty("--shape", shape);
}

/** @type {(image: HTMLCanvasElement | HTMLImageElement) => void} */
export function showPicture(image) {
  shownImage = image;
  const step = Math.min(Math.max(Math.round(roomForPicture / image.height), 1), LARGEST_STEP);
  const [width, height] = [image.width * step, image.height * step];
  if (shownCanvas.width !== width || shownCanvas.height !== height)
    [shownCanvas.width, shownCanvas.height] = [width, height];
  const pen = penOf(shownCanvas);
  pen.imageSmoothingEnabled = false;
  pen.drawImage(image, 0, 0, width, height);
}

new ResizeObserver(([{ contentRect }]) => {
  roomForPicture = contentRect.height * devicePixelRatio;
  if (shownImage) showPicture(shownImage);
}).observe(byId("screen"));
