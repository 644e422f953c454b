// The guest's hand and its buttons. The page only says which cards are selected: the table answers
// with what they are, and whether they may be played.

import { prefer, send } from "./connection.js";
import { h } from "./dom.js";
import { strokes } from "./generated/art.js";
import { button, card, icon, split, spoken } from "./parts.js";
import { change, fill, kept, state, words } from "./state.js";

/** @import { HandScene, Run, TableScene } from "protocol" */

const SLOP = 10;
const THROW_DISTANCE = 40;
const CARDS_IN_ONE_ROW = 7;

/** The number of the last selection sent. An earlier one's verdict is no longer of use. */
let selections = 0;
/** @typedef {{ x: number, time: number }} Point */
/** @type {{ first: string, y: number, began: number, path: Point[] } | null} */
let stroke = null;
let strokeEndedAt = -Infinity;

/** @param {string[]} selection @param {string} [offer] */
function select(selection, offer) {
  send({ type: "select", number: ++selections, cards: selection.join(" "), offer });
  change({ selection });
}

/** The page's selection stands until the table has heard of it. @param {HandScene} hand */
export function followSelection(hand) {
  const held = state.selection.filter(code => hand.cards.includes(code));
  if (hand.number === selections) change({ selection: split(hand.selection) });
  // A new connection has heard of none.
  else if (hand.number === 0) select(held);
  else change({ selection: held });
}

/** Selects them all, or lets them go if they all were selected. @param {string[]} cards */
function toggle(cards) {
  const rest = state.selection.filter(code => !cards.includes(code));
  select(rest.length + cards.length === state.selection.length ? rest : [...rest, ...cards]);
}

/** No cards is a pass. @param {TableScene} table @param {string[]} cards */
function move({ deal, moves }, cards) {
  send({ type: "move", deal, moves, cards: cards.join(" ") });
}

/** @param {number} step */
function changeSort(step) {
  const sorts = /** @type {(typeof kept.sort)[]} */ (Object.keys(words.sorts));
  prefer({ sort: sorts[(sorts.indexOf(kept.sort) + step + sorts.length) % sorts.length] });
}

/** @param {TableScene} table @param {HandScene} hand */
export function handParts(table, hand) {
  const cards = split(hand.cards);
  const parting = cards.length > CARDS_IN_ONE_ROW ? hand.second_row : 0;
  const rows = [cards.slice(0, parting), cards.slice(parting)].filter(row => row.length > 0);
  const play = () => state.selection.length > 0 && move(table, state.selection);
  const sort = words.sorts[kept.sort];
  return [
    h("p.advice.pill", { "data-objecting": hand.objecting }, hand.advice),
    h("div.chips", {}, hand.offers.map(({ id, label, legal, selected }) => button(
      `offer:${id}`, () => select(state.selection, id),
      { disabled: !legal, "data-chosen": selected }, label))),
    h("div.hand", {
      role: "group", "aria-label": words.yourHand, onpointerdown: press, onpointermove: drag,
      // Chrome would take a flick for a fling, and spend the next tap on stopping it.
      ontouchmove: (/** @type {Event} */ event) => stroke?.began && event.preventDefault(),
      onpointercancel: () => { stroke = null; },
      onpointerup: (/** @type {PointerEvent} */ event) => release(event, table, cards),
      onkeydown: (/** @type {KeyboardEvent} */ event) => useKey(event, table, cards),
    }, rows.map(row => h("div.row", {}, row.map(code => slot(code, hand.groups))))),
    h("div.tools", {},
      button("sort", () => changeSort(1), { "aria-label": fill(words.changeSort, sort) },
        icon("sort"), sort),
      button("autoPass", () => prefer({ autoPass: !kept.autoPass }),
        { role: "switch", "aria-checked": kept.autoPass }, h("span.switch"), words.autoPass)),
    h("div.moves", {},
      button("clear", () => select([]),
        { "data-round": true, "aria-label": words.clear, disabled: !state.selection.length },
        icon("close")),
      button("pass", () => move(table, []),
        { "aria-disabled": !hand.can_pass, "data-gold": hand.pass_advised }, words.pass),
      button("play", play, { "aria-disabled": !hand.can_play, "data-gold": hand.can_play },
        hand.label)),
  ];
}

/** @param {string} code @param {Run[]} groups */
function slot(code, groups) {
  const group = groups.find(each => each.cards.startsWith(code));
  const members = split(group?.cards ?? "");
  // A stroke that ends where it began is followed by a click, which is then no tap.
  const tap = (/** @type {string[]} */ cards) => () =>
    performance.now() - strokeEndedAt > 50 && toggle(cards);
  return h("div.slot", { key: code, "data-card": code, "data-parted": group !== undefined },
    button(code, tap([code]),
      { "aria-label": spoken(code), "aria-pressed": state.selection.includes(code) },
      card(code, { "data-flies": code })),
    group && button("group", tap(members), {
      "--cards": members.length, "aria-label": `${group.label}: ${spoken(group.cards)}`,
    }, group.label));
}

/** @param {Element | EventTarget | null} target */
function cardAt(target) {
  return target instanceof Element ? target.closest(".slot")?.getAttribute("data-card") ?? "" : "";
}

/** @param {PointerEvent} event */
function press({ target, clientX: x, clientY: y, timeStamp: time, isPrimary }) {
  if (isPrimary) stroke = { first: cardAt(target), y, began: 0, path: [{ x, time }] };
}

/** @param {PointerEvent & { currentTarget: Element }} event */
function drag(event) {
  if (!stroke || !event.isPrimary || !event.buttons) return;
  const { clientX: x, clientY: y, timeStamp: time } = event;
  stroke.path.push({ x, time });
  if (!stroke.began && Math.hypot(x - stroke.path[0].x, y - stroke.y) > SLOP) {
    stroke.began = time;
    // A mouse would otherwise be lost as it leaves the hand.
    event.currentTarget.setPointerCapture(event.pointerId);
  }
}

/** @param {PointerEvent} event @param {TableScene} table @param {string[]} cards */
function release(event, table, cards) {
  if (!stroke?.began || !event.isPrimary) return;
  const { first, began, path } = stroke;
  const [dx, dy] = [event.clientX - path[0].x, event.clientY - stroke.y];
  const last = cardAt(document.elementFromPoint(event.clientX, stroke.y));
  const kind = strokes.isUpward(dx, dy) ? "throw" : strokes.judge(path, began, event.timeStamp);
  stroke = null;
  strokeEndedAt = performance.now();
  if (kind === "throw" && -dy > THROW_DISTANCE) {
    if (first && !state.selection.length) select([first]);
    if (state.selection.length) move(table, state.selection);
  } else if (kind === "flick") changeSort(Math.sign(dx));
  else if (kind === "slide" && first && last) {
    const ends = [cards.indexOf(first), cards.indexOf(last)];
    toggle(cards.slice(Math.min(...ends), Math.max(...ends) + 1));
  }
}

/** The app's keys. Space selects, as on any button.
 * @param {KeyboardEvent} event @param {TableScene} table @param {string[]} cards */
function useKey(event, table, cards) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (step) {
    const next = cards[cards.indexOf(cardAt(event.target)) + step];
    /** @type {HTMLElement | null} */ (document.querySelector(`[data-id="${next}"]`))?.focus();
  } else if (event.repeat) return;
  else if (event.key === "Enter" && state.selection.length) move(table, state.selection);
  else if (event.key === "p") move(table, []);
  else if (event.key === "s") changeSort(1);
  else return;
  event.preventDefault();
}
