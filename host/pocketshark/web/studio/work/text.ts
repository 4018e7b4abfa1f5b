import type { Bytes } from "../project.js";

/** Text as a spreadsheet or an editor may have saved it, with plain line endings. */
export function toText(bytes: Bytes | undefined): string {
  const mark = `${bytes?.[0]} ${bytes?.[1]}`;
  const encoding = { "255 254": "utf-16le", "254 255": "utf-16be" }[mark] ?? "utf-8";
  let text: string;
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    text = new TextDecoder("windows-1252").decode(bytes);
  }
  return text.replace(/\r\n?/g, "\n");
}

export function toBytes(text: string): Bytes {
  return new TextEncoder().encode(text);
}

export function toBase64(bytes: Bytes) {
  let letters = "";
  for (let at = 0; at < bytes.length; at += 0x2000) {
    letters += String.fromCharCode(...bytes.subarray(at, at + 0x2000));
  }
  return btoa(letters);
}

export function same(one: Bytes | undefined, other: Bytes | undefined) {
  if (one === other || !one || !other) return one === other;
  return one.length === other.length && one.every((byte, at) => byte === other[at]);
}

export function fileName(path: string) {
  return path.slice(path.lastIndexOf("/") + 1);
}
