// The table: the seats, the pile and the turn's clock, round the hand.

import { h } from "./dom.js";
import { handParts } from "./hand.js";
import { avatar, offered, opener, points, strip } from "./parts.js";
import { results } from "./results.js";
import { PLACES } from "./rooms.js";
import { fill, state, words } from "./state.js";

/** @import { Scene, SeatScene, TableScene } from "protocol" */

const BACKS_IN_A_FAN = 7;
const FLIGHT = { duration: 320, easing: "cubic-bezier(0.2, 0.7, 0.3, 1)" };

/** @param {Scene} scene @param {TableScene} table */
export function tableScreen(scene, table) {
  const own = table.seats[0].figure.mine;
  const bar = h("header.bar", {},
    opener("menu", "menu", words.menu),
    h("h1", { tabindex: -1 }, table.title, h("small", {}, table.progress)),
    own && opener("say", "chat", words.say), opener("scores", "scores", words.scores));
  if (table.result) return results(scene, table, table.result, bar);
  const places = PLACES[table.seats.length];
  const seats = table.seats.map((each, at) => seatPlate(each, places[at]));
  return h("div.screen.table", { "data-seated": own }, bar,
    h("div.arena", {},
      seats.slice(own ? 1 : 0),
      h("div.pile", {},
        table.pile.map(cards => strip(cards, code => ({
          "data-flies": code, "data-from": table.played_by,
        }))),
        h("p.pill", {}, table.caption))),
    own && seats[0],
    table.hand ? handParts(table, table.hand) : h("footer", {},
      h("p.waiting", { role: "status" }, scene.status),
      offered(scene, "take-turns")));
}

/** @param {SeatScene} seat @param {string} place */
function seatPlate({ seat, figure, count, to_move, passed }, place) {
  const backs = Math.min(count, BACKS_IN_A_FAN);
  const said = [fill(words.opponent, figure.name, count, figure.score), figure.note];
  return h("div.seat", {
    key: seat, "data-place": place, "data-to-move": to_move, "data-absent": !figure.here,
    "data-mine": figure.mine, "aria-current": to_move, role: "img",
    "aria-label": [...said, passed && words.passed].filter(Boolean).join(" "),
  },
  h("span.portrait", { "data-seat": seat },
    avatar(figure.avatar),
    passed && h("b.stamp", {}, words.pass),
    to_move && state.deadline > 0
      && h("b.clock", { "data-urgent": secondsLeft() <= 5 }, String(secondsLeft()))),
  h("span.who", {},
    h("b", {}, to_move && figure.mine ? words.yourTurn : figure.name),
    h("small", {}, points(figure.score), figure.note && ` · ${figure.note}`)),
  !figure.mine && count > 0 && h("span.backs", {},
    Array.from({ length: backs }, (_, at) =>
      h("span", { "data-art": "backs/lacquer-small", "--turn": at - (backs - 1) / 2 })),
    h("b.count", { "data-urgent": count === 1 }, count === 1 ? words.lastCard : String(count))),
  state.remarks[seat] && h("span.remark", {}, state.remarks[seat]));
}

export function secondsLeft() {
  return Math.max(0, Math.ceil((state.deadline - performance.now()) / 1000));
}

/** Draws, and lets each card fly from where it was, or from whoever played it.
 * @param {() => void} draw */
export function withFlights(draw) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return draw();
  const cards = () => [.../** @type {NodeListOf<HTMLElement>} */ (
    document.querySelectorAll("[data-flies]"))];
  const before = new Map(cards().map(card => [card.dataset.flies, card.getBoundingClientRect()]));
  const flying = new Map(cards().map(card => [card, restingPlace(card)]));
  draw();
  for (const card of cards()) {
    if (flying.get(card) === restingPlace(card)) continue;
    card.getAnimations().forEach(flight => flight.cancel());
    const owner = card.dataset.from;
    const source = document.querySelector(owner ? `[data-seat="${owner}"]` : ".pile");
    const from = before.get(card.dataset.flies) ?? source?.getBoundingClientRect();
    const to = card.getBoundingClientRect();
    if (!from || !to.width) continue;
    const scale = before.has(card.dataset.flies) ? from.width / to.width : 0.4;
    const x = (from.left + from.right - to.left - to.right) / 2;
    const y = (from.top + from.bottom - to.top - to.bottom) / 2;
    const transform = [`translate(${x}px, ${y}px) scale(${scale})`, "none"];
    card.animate({ transform }, FLIGHT);
  }
}

/** Where the layout puts it, whatever flight it is on. @param {HTMLElement} card */
function restingPlace(card) {
  const holder = card.parentElement?.getBoundingClientRect();
  return `${holder?.left} ${holder?.top} ${card.offsetLeft}`;
}
