// The language that the pages speak. The board's own words are in seeds/words/.

export const LANGUAGES = { en: "English", de: "Deutsch", es: "Español" };
const CODES = Object.keys(LANGUAGES);
const STORED_AS = "pocketshark.language";

/** @typedef {readonly [en: string, de: string, es: string]} Line */

function firstChoice() {
  const wanted = navigator.languages.map((tag) => tag.slice(0, 2));
  try {
    wanted.unshift(localStorage.getItem(STORED_AS) ?? "");
  } catch {
    // With storage switched off, the browser's own list decides.
  }
  return wanted.find((code) => CODES.includes(code)) ?? "en";
}

document.documentElement.lang = firstChoice();

/** @param {string} code */
export function setLanguage(code) {
  document.documentElement.lang = code;
  try {
    localStorage.setItem(STORED_AS, code);
  } catch {
    // It then holds until the page is closed.
  }
  dispatchEvent(new Event("languagechange"));
}

/**
 * @template {string} Key
 * @param {Record<Key, Line>} lines
 * @returns {(key: Key, gaps?: Record<string, string | number>) => string}
 */
export function speaker(lines) {
  return (key, gaps = {}) => {
    const line = lines[key][CODES.indexOf(document.documentElement.lang)] ?? lines[key][0];
    return line.replace(/\{(\w+)\}/g, (gap, name) => String(gaps[name] ?? gap));
  };
}
