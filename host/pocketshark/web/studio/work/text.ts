import type { Bytes } from "../project.js";

function narrowLine(bytes: Bytes): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/** Text as the board reads it (engine/text_file.py), with plain line endings. */
export function toText(bytes: Bytes = new Uint8Array()): string {
  const opening = bytes.subarray(0, 4);
  let text = "";
  if (opening.includes(0) || /^(255,254|254,255)/.test(opening.join())) {
    const bigEndian = opening[0] === 0 || opening[0] === 254;
    text = new TextDecoder(bigEndian ? "utf-16be" : "utf-16le").decode(bytes);
  } else {
    let start = opening.join().startsWith("239,187,191") ? 3 : 0;
    while (start < bytes.length) {
      const end = bytes.indexOf(10, start) + 1 || bytes.length;
      text += narrowLine(bytes.subarray(start, end));
      start = end;
    }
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

/** Names that fold alike are the same name. A Mac stores an accent apart from its letter. */
export const folded = (name: string) => name.normalize("NFC").toLowerCase();
