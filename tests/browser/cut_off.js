// A function that returns a line for each text on the page that can't be read whole.
// Texts among `names` are players' own, and may be shortened.
(names) => {
  const SLACK = 1.5; // pixels
  const ORDINARY_WORD = /(?<![\w#=&/-])\p{L}{2,30}(?![\w=&])/gu; // and not part of a link
  const SCROLLS_SIDEWAYS = ".scroller, .worksheet"; // a wide board, and the paper
  const root = document.querySelector("dialog[open], .live, .worksheet");
  const styles = new Map();
  const styleOf = (element) =>
    styles.get(element) ?? styles.set(element, getComputedStyle(element)).get(element);
  const faults = new Set();

  function* selfAndAncestors(element) {
    for (; element !== document.body; element = element.parentElement) yield element;
  }

  const scrolls = (element) => /auto|scroll/.test(styleOf(element).overflowY);
  const isPainted = ({ backgroundColor, backgroundImage }) =>
    backgroundColor !== "rgba(0, 0, 0, 0)" || backgroundImage !== "none";
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    styleOf(element).fontSize !== "0px" &&
    [...selfAndAncestors(element)].every((each) => styleOf(each).clipPath !== "inset(50%)");
  const fitsAcross = (inner, outer) => inner.left >= outer.left - SLACK && inner.right <= outer.right + SLACK;
  const fitsDown = (inner, outer) => inner.top >= outer.top - SLACK && inner.bottom <= outer.bottom + SLACK;
  const overlap = (one, other) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > SLACK &&
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > SLACK;

  function report(fault, element, text) {
    const place = [...selfAndAncestors(element)].filter((each) => each.classList.length).slice(0, 2);
    faults.add(
      `${fault}, in .${place.map((each) => each.classList[0]).join(" < .")}: ${text.trim().slice(0, 60)}`,
    );
  }

  /** Return a box for each line of some text, without the font's room above and below the letters. */
  function linesOf(node, start = 0, end = node.length) {
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    const boxes = [...range.getClientRects()].filter((box) => box.width > 1);
    return boxes.map(({ x, y, width, height }) => new DOMRect(x, y + height / 4, width, height / 2).toJSON());
  }

  /** Return what is wrong with the place of one line of an element's text, if anything is. */
  function misfitOf(element, line) {
    let [across, down, isInFlow] = [line, line, true];
    for (const each of selfAndAncestors(element)) {
      const style = styleOf(each);
      if (/^(inline|contents)$/.test(style.display) || each instanceof SVGElement) continue;
      const box = each.getBoundingClientRect();
      if (scrolls(each)) {
        const [left, top] = [
          box.x + each.clientLeft - each.scrollLeft,
          box.y + each.clientTop - each.scrollTop,
        ];
        const reach = new DOMRect(left, top, each.scrollWidth, each.scrollHeight);
        if (!fitsAcross(across, each.matches(SCROLLS_SIDEWAYS) ? reach : box)) return "off the side";
        if (!fitsDown(down, reach) || box.height < 2 * line.height) return "can't be scrolled to";
        [across, down] = [box, box];
      } else if (style.overflow !== "visible") {
        if (!fitsAcross(across, box) || !fitsDown(down, box)) return "clipped";
      } else if (isInFlow) {
        const isCard = isPainted(style) || each.matches("button");
        if (!fitsAcross(across, box) || (isCard && !fitsDown(down, box))) return "outside its box";
      }
      isInFlow &&= style.position !== "absolute";
      if (style.position === "fixed") break;
    }
    const isPrinted = matchMedia("print").matches;
    const screen = new DOMRect(0, 0, innerWidth, innerHeight);
    return fitsAcross(across, screen) && (isPrinted || fitsDown(down, screen)) ? null : "off the screen";
  }

  // What scrolls passes behind what doesn't, so only things that move together can be said to overlap.
  const layerOf = (element) =>
    [...selfAndAncestors(element)].find((each) => scrolls(each) || styleOf(each).position === "sticky");
  const drawn = [];

  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode());) {
    const element = node.parentElement;
    if (!/\p{L}{2}/u.test(node.data) || names.includes(node.data) || !isShown(element)) continue;
    const lines = linesOf(node);
    for (const box of lines) {
      const misfit = misfitOf(element, box);
      if (misfit) report(misfit, element, node.data);
      drawn.push({ box, element, layer: layerOf(element), text: node.data });
    }
    for (const { 0: word, index } of lines.length > 1 ? node.data.matchAll(ORDINARY_WORD) : []) {
      const isBroken = new Set(linesOf(node, index, index + word.length).map((box) => box.top)).size > 1;
      if (isBroken && !names.some((name) => name.includes(word))) report("broken", element, word);
    }
  }

  const pictures = [...root.querySelectorAll(".peg, .unknown, .mark, .icon")]
    .filter(isShown)
    .map((element) => ({ box: element.getBoundingClientRect().toJSON(), element, layer: layerOf(element) }));
  for (const [place, { box, element, layer, text }] of drawn.entries()) {
    const isOver = (other) =>
      other.layer === layer && overlap(box, other.box) && !other.element.contains(element);
    const other = drawn.slice(place + 1).find(isOver) ?? pictures.find(isOver);
    if (other) report(`over ${other.text ? "other text" : "a picture"}`, element, text);
  }

  // A placeholder can't be measured, so it is tried as its field's value.
  for (const field of root.querySelectorAll("input[placeholder]")) {
    field.style.font = getComputedStyle(field, "::placeholder").font;
    field.value = field.placeholder;
    if (field.scrollWidth > field.clientWidth + SLACK) report("clipped", field, field.value);
  }

  if (root.querySelector(".play")?.scrollHeight > root.clientHeight + SLACK) {
    report("the buttons are pushed off the screen", root, "");
  }
  return [...faults];
};
