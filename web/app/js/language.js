// The page's own words, and the previews and templates that it draws with, all in the player's language.

import { loadValue } from "./memory.js";

export const CHOSEN_LANGUAGE_KEY = "pegwise language";

const PATIENCE = 8000; // ms, after which English, which may be cached, is better than waiting

/** @type {Language} What the page is using. It is set before anything is drawn. */
export let language;

/** Return the first of the browser's languages that Pegwise has, or else English. */
export const browsersLanguage = () =>
  navigator.languages.map((tag) => tag.split("-")[0]).find((code) => LANGUAGES.includes(code)) || "en";

/** Return the language that the game will most likely begin in. Only Python can read the settings. */
export const likelyLanguage = () =>
  FIXED_LANGUAGE || loadValue("localStorage", CHOSEN_LANGUAGE_KEY) || browsersLanguage();

/**
 * Download a language, or English if that one is missing, damaged or stalled.
 * @param {string} code
 * @returns {Promise<Language>}
 */
export const fetchLanguage = (code) =>
  fetch(`${VERSION}/${code}.json`, { signal: code === "en" ? null : AbortSignal.timeout?.(PATIENCE) })
    .then((response) => response.json())
    .catch((error) => (code === "en" ? Promise.reject(error) : fetchLanguage("en")));

/** @param {Language} fetched */
export function useLanguage(fetched) {
  language = fetched;
  const find = (/** @type {string} */ selector) => /** @type {Element} */ (document.querySelector(selector));
  document.documentElement.lang = fetched.code;
  find("aside").setAttribute("aria-label", fetched.words.status);
  find("#loading progress").setAttribute("aria-label", fetched.words.loading);
  if (!document.querySelector("dialog[open]")) find("#dialogs").innerHTML = fetched.dialogs;
}
