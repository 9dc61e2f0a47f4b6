// The guesses that the page has marked, kept until Python has adopted and saved them.

import { loadValue, storeValue } from "./memory.js";

const JOURNAL = "pegwise journal";

/** @returns {JournalEntry[]} an entry for each game, the latest last */
export const readJournal = () => [loadValue("localStorage", JOURNAL) ?? []].flat();

/**
 * Write a game's entry in place of its earlier one, and return whether the browser allowed that.
 * @param {JournalEntry} entry
 */
export function writeEntry(entry) {
  const others = readJournal().filter((other) => other.match_id !== entry.match_id);
  return storeValue("localStorage", JOURNAL, [...others, entry]);
}

export const clearJournal = () => storeValue("localStorage", JOURNAL, []);
