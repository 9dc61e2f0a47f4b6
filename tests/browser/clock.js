// Runs in the page before the app does. It replaces the times that the app acts on with ones that the test
// controls, so that a slow machine and a fast one see the same gestures.

{
  let now = 0; // ms
  const timeouts = [];

  window.testClock = {
    /** How long after one press the next comes, in ms. No time passes while a finger is down. */
    betweenPresses: 1000,
    /** Makes the pending timeouts run out, and returns whether there were any. */
    expireTimeouts() {
      const pending = timeouts.splice(0);
      for (const timeout of pending) timeout.abort(new DOMException("", "TimeoutError"));
      return pending.length > 0;
    },
  };

  const stamp = (event) => {
    if (event.type === "pointerdown") now += testClock.betweenPresses;
    Object.defineProperty(event, "timeStamp", { value: now });
  };
  for (const type of ["pointerdown", "pointermove", "pointerup", "click"]) addEventListener(type, stamp, true);

  AbortSignal.timeout = () => {
    timeouts.push(new AbortController());
    return timeouts.at(-1).signal;
  };
}
