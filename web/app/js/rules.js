// The only rules that aren't Python's: enough to find a code and mark guesses while Python is loading.
// They follow pegwise.core and docs/reference/challenges.md, and tests/browser/test_rules.py holds them to it.

const CHECK = 4_194_301n;
const REMAINDERS = { A: 1_234_567n, B: 2_345_678n };
const [TEXT_DIGITS, TAIL_DIGITS] = ["234679ACDEFHJKMNPRTVWXY", "0123456789BCDFGHJKLMNPQRSTVWXYZ"];
const CHALLENGE = new RegExp(`^challenge=(PW([AB])(-[-${TEXT_DIGITS}]+))(?:&R(-[-${TAIL_DIGITS}]+))?$`);
const DAILY = new RegExp(
  `^daily(?:=([-\\w]+))?(?:&day=(\\d{4}-\\d\\d-\\d\\d)(?:&R(-[-${TAIL_DIGITS}]+))?)?$`,
);
const [SCORES, DAY_BITS, ID_BITS] = [27n, 22n, 48n];
const NO_NAME = "Player 1"; // what a challenge calls a sender who has none

/**
 * Return how many of a guess's pegs are exact, and how many are misplaced.
 * @param {string} secret
 * @param {string} guess
 */
export function mark(secret, guess) {
  const exact = [...guess].filter((key, hole) => key === secret[hole]).length;
  const count = (/** @type {string} */ code, /** @type {string} */ key) => code.split(key).length - 1;
  const shared = [...new Set(guess)].map((key) => Math.min(count(secret, key), count(guess, key)));
  return [exact, shared.reduce((sum, each) => sum + each) - exact];
}

/**
 * Return the code that a number stands for. A number beyond the board's last code wraps round.
 * @param {Rules} rules
 * @param {bigint} number
 */
function codeAt({ holes, symbols, repeats, leading_zero }, number) {
  let code = "";
  while (code.length < holes) {
    const free = [...symbols].filter((key) => repeats || !code.includes(key));
    const choices = code || leading_zero ? free : free.slice(1);
    code += choices[Number(number % BigInt(choices.length))];
    number /= BigInt(choices.length);
  }
  return code;
}

/** @param {Rules} rules */
export const randomCode = (rules) => codeAt(rules, crypto.getRandomValues(new BigUint64Array(1))[0]);

/**
 * @param {Rules} rules
 * @param {string} day such as 2026-03-29
 */
export const dailyCode = async (rules, day) => codeAt(rules, await hash(`${rules.name}/daily/${day}`));

/**
 * Return the board and any date in a daily's link, or undefined if the link is anything else.
 * @param {string} link the part after the #
 */
export async function readDaily(link) {
  const [whole, board = "amiga", day, tail] = DAILY.exec(link) ?? [];
  const isSound = whole && (!tail || (await readTail(tail, `${board}/${day}`)) !== undefined);
  return isSound ? { board, day } : undefined;
}

/**
 * Return what a challenge's link holds, or undefined unless it is whole, and for a named board.
 * @param {string} link the part after the #
 */
export async function readChallenge(link) {
  const [, text, letter, digits, tailDigits] = CHALLENGE.exec(link) ?? [];
  if (!text) return undefined;
  const [number, version] = [readNumber(digits, TEXT_DIGITS), /** @type {"A" | "B"} */ (letter)];
  const [payload, tail] = [number / CHECK, tailDigits ? await readTail(tailDigits, text) : 0n];
  const board = Object.values(BOARDS).find(({ challenges }) => {
    const [divisor, remainder] = challenges[version].map(BigInt);
    return payload % divisor === remainder;
  });
  if (!board || number % CHECK !== REMAINDERS[version] || tail === undefined) return undefined;

  const { size, offset, unscrambler } = board.challenges;
  const rest = payload / BigInt(board.challenges[version][0]) - (version === "A" ? 1n : 0n);
  const secret = codeAt(board.rules, (rest + BigInt(size - offset)) * BigInt(unscrambler));
  const result = rest / BigInt(size);
  const [score, hinted] = [Number(result % SCORES), Number((result / SCORES) % 2n)];
  // Without a score, the name is in the tail, after a flag, a day or a challenge's id, and the sender's id.
  const beforeName = 1n + (tail % 2n ? DAY_BITS : ID_BITS) + ID_BITS;
  const name = readName(score ? result / SCORES / 2n : tail >> beforeName);
  return { board: board.rules.name, secret, name, score, hinted };
}

/**
 * Return the number in a link's tail, or undefined if its check fails.
 * @param {string} digits
 * @param {string} head what the tail follows
 */
async function readTail(digits, head) {
  const number = readNumber(digits, TAIL_DIGITS);
  return number % CHECK === (await hash(`tail/${head}`)) % CHECK ? number / CHECK : undefined;
}

/**
 * @param {string} text
 * @param {string} digits of the number's base, in order
 */
const readNumber = (text, digits) =>
  [...text.replaceAll("-", "")].reduce(
    (number, digit) => number * BigInt(digits.length) + BigInt(digits.indexOf(digit)),
    0n,
  );

/** @param {bigint} number */
function readName(number) {
  const bytes = [];
  for (; number; number >>= 8n) bytes.unshift(Number(number & 255n));
  const name = new TextDecoder().decode(new Uint8Array(bytes));
  return name === NO_NAME ? "" : name;
}

/** @param {string} seed */
async function hash(seed) {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(`pegwise/${seed}`));
  return new Uint8Array(digest).reduce((number, byte) => (number << 8n) + BigInt(byte), 0n);
}
