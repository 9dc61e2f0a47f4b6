// Runs in the page before the app does. It records the game's frames, and compares the page with the last.

let lastFrame;
/** For each message that awaits its reply, the board that the page had drawn by itself, if it had. */
const drawnEarly = [];
const earlyDifferences = [];
/** The messages that are kept from Python until `releasePython`, if the walk has asked for that. */
let heldBack = sessionStorage.holdPython ? [] : undefined;
window.earlyGuesses = 0;

window.Worker = class extends Worker {
  constructor(...parts) {
    super(...parts);
    this.addEventListener("message", ({ data }) => {
      lastFrame = data.frame ?? lastFrame;
      const drawn = data.is_reply && drawnEarly.shift();
      const sent = drawn && boardIn(new DOMParser().parseFromString(data.frame.html, "text/html"));
      // A game that was over before this visit opens at its result, which has no board to compare.
      if (sent && sent !== drawn) earlyDifferences.push(`The page had ${drawn}\nThe game has ${sent}`);
    });
    window.releasePython = () => {
      for (const message of heldBack) super.postMessage(message);
      heldBack = undefined;
      delete sessionStorage.holdPython;
    };
  }

  postMessage(message) {
    const isEarly = !message.start && document.querySelector("main[aria-busy=true]:not([data-waiting])");
    const board = isEarly && boardIn(document);
    // Copy sends a message for each hole at once, and only the last of them leads to this board.
    if (board && board === drawnEarly.at(-1)) drawnEarly[drawnEarly.length - 1] = false;
    drawnEarly.push(board);
    earlyGuesses += Boolean(message.entry?.guesses.length);
    window.hasPosted = true;
    if (heldBack) heldBack.push(message);
    else super.postMessage(message);
  }
};

/** Returns the rows, the draft, the cursor and any picked colour of the board in play, as text. */
function boardIn(page) {
  const textsOf = (selector, describe) => [...page.querySelectorAll(`.live ${selector}`)].map(describe);
  const pegIn = (hole) => hole.querySelector(".placed")?.textContent ?? "";
  return [
    ...textsOf(".stage .played > .spoken", (row) => row.textContent),
    ...textsOf(".stage .hole", (hole) => pegIn(hole) + (hole.matches(".cursor") ? "_" : "")),
    ...textsOf(".picked", (symbol) => symbol.id),
  ].join("|");
}

/** Yields a description of each smallest part in which the page differs from the frame. */
function* differences(shown, sent) {
  if (shown.isEqualNode(sent)) return;
  const pairs = [...shown.childNodes].map((child, place) => [child, sent.childNodes[place]]);
  if (shown.cloneNode().isEqualNode(sent.cloneNode()) && pairs.length === sent.childNodes.length) {
    for (const pair of pairs) yield* differences(...pair);
  } else {
    const [is, shouldBe] = [shown, sent].map((node) => (node.outerHTML ?? node.data).slice(0, 400));
    yield `The page has ${is}\nThe game has ${shouldBe}`;
  }
}

/** Yields a description of each field, except the one in focus, whose text isn't the game's. */
function* staleFields(main) {
  for (const field of main.querySelectorAll("[data-field]")) {
    if (field !== document.activeElement && field.value !== field.dataset.text) {
      yield `A field has ${field.value}\nThe game has ${field.dataset.text}`;
    }
  }
}

/** Returns the middles of all that can be pressed, grouped by kind. Each button is a kind of its own. */
window.targets = function () {
  const kinds = {};
  for (const element of document.querySelectorAll(".live :is([data-spot], [data-field], .line, p)")) {
    const { x, y, width, height } = element.getBoundingClientRect();
    const middle = [Math.round(x + width / 2), Math.round(y + height / 2)];
    if (!element.contains(document.elementFromPoint(...middle))) continue;
    const spot = element.dataset.spot ?? element.localName;
    (kinds[spot.startsWith("key:") ? spot : spot.split(":")[0]] ??= []).push([...middle, spot]);
  }
  return Object.values(kinds);
};

/** Waits until the game has answered all that it was sent, or has stopped, and then reports on the page. */
window.inspectPage = async () => {
  const main = document.querySelector("main");
  const hasStopped = () => document.querySelector("dialog[open]");
  while (!main.hasAttribute("data-settled") && !hasStopped()) {
    await new Promise((resolve) => setTimeout(resolve));
  }
  const sent = main.cloneNode();
  sent.innerHTML = lastFrame.html;
  return {
    differences: [
      ...earlyDifferences,
      ...differences(main, sent),
      ...staleFields(main),
      ...(hasStopped() ? ["It stopped."] : []),
    ],
    heading: document.title,
    targets: targets(),
  };
};

window.isHistoryInStep = () => lastFrame.is_home === !history.state?.depth;

window.goBack = () =>
  new Promise((resolve) => {
    // From the title, Back would leave the app. The history may still be on its way there.
    if (lastFrame.is_home || !history.state?.depth) return resolve();
    addEventListener("popstate", () => setTimeout(resolve), { once: true });
    history.back();
  });
