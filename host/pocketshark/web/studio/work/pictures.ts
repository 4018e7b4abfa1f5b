// Finds a picture by the name that a row gives it, and draws it, as art/pictures.py does.
import { fromBase64 } from "../../handheld/bytes.js";
import { type Bytes, type Files, jsonPart, project } from "../project.js";
import { say } from "../words.js";
import { fileName, folded, toBase64, toBytes, toText } from "./text.js";

export const PICTURES = "seeds/pictures/";
const SHRUNK_SIDE = 64;
type Emoji = Record<"names" | "drawings", Record<string, string>>;
let emoji: Promise<Emoji> | undefined;

export function allEmoji() {
  emoji ??= jsonPart<Emoji>("emoji");
  return emoji;
}

/** By its letters, or by a short name such as :octopus:. */
export async function findEmoji(name: string) {
  const { names, drawings } = await allEmoji();
  const short = name
    .replace(/^:+|:+$/g, "")
    .toLowerCase()
    .replace(/[ -]/g, "_");
  const letters = Object.hasOwn(names, short) ? `${names[short]}` : name.replaceAll("\ufe0f", "");
  return Object.hasOwn(drawings, letters) ? toBytes(`${drawings[letters]}`) : undefined;
}

export function isPicture(name: string) {
  return project.pictureEndings.some((ending) => name.toLowerCase().endsWith(ending));
}

function bare(name: string): string {
  return isPicture(name) ? bare(name.slice(0, name.lastIndexOf("."))) : name;
}

/** Where no file has the very name, one that differs only in its ending will do. */
export function findFile(files: Files, name: string) {
  const wanted = folded(name)
    .replaceAll("\\", "/")
    .replace(/^(seeds\/)?(pictures\/)?/, "");
  const paths = [...files.keys()].filter((path) => path.startsWith(PICTURES));
  const nameOf = (path: string) => folded(fileName(path));
  return (
    paths.find((path) => nameOf(path) === wanted) ??
    paths.find((path) => bare(nameOf(path)) === bare(wanted))
  );
}

export async function findPicture(files: Files, name: string) {
  const asEmoji = isPicture(name) ? undefined : await findEmoji(name);
  return asEmoji ?? files.get(findFile(files, name) ?? "");
}

const addresses = new WeakMap<Bytes, string>();

/** As an image, an SVG runs no script and fetches nothing. */
export function addressOf(picture: Bytes) {
  const isMarkup = () => toText(picture.slice(0, 512)).trimStart().startsWith("<");
  const address =
    addresses.get(picture) ??
    `data:image/${isMarkup() ? "svg+xml" : "png"};base64,${toBase64(picture)}`;
  addresses.set(picture, address);
  return address;
}

function penOf(side: number) {
  const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
  return canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
}

/** Centred in a square, inside a `margin`. Rejects if the browser cannot read it. */
export async function render(picture: Bytes, side: number, margin = 0) {
  const image = Object.assign(new Image(), { src: addressOf(picture) });
  await image.decode();
  const scale = (side - 2 * margin) / Math.max(image.width, image.height);
  const [width, height] = [image.width * scale, image.height * scale];
  const pen = penOf(side);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(image, (side - width) / 2, (side - height) / 2, width, height);
  return pen.getImageData(0, 0, side, side);
}

/** A file with these pixels: an SVG if `path` is named so, and otherwise a PNG. */
export function encode(image: ImageData, path: string) {
  const pen = penOf(image.width);
  pen.putImageData(image, 0, 0);
  const png = pen.canvas.toDataURL();
  const size = `width="${image.width}" height="${image.height}"`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size}><image ${size} href="${png}"/></svg>`;
  return path.endsWith(".svg") ? toBytes(svg) : fromBase64(png.slice(png.indexOf(",") + 1));
}

/** Shrinks a large one. Throws, with the cause, if the browser cannot read it. */
export async function fitForTheStore(path: string, bytes: Bytes) {
  const image = await render(bytes, SHRUNK_SIDE).catch(() => {
    throw new Error(say("badPicture", { name: path }));
  });
  return bytes.length > project.largestPicture ? encode(image, path) : bytes;
}
