// The pieces that screens are made of: cards, pictures, buttons and lists of people.

import { sendText } from "./connection.js";
import { h } from "./dom.js";
import { animals, faces, icons } from "./generated/art.js";
import { change, words } from "./state.js";

/** @import { Figure, Scene } from "protocol" */
/** @import { Child, Props } from "./dom.js" */
/** @import { state } from "./state.js" */

/** @param {string} cards */
export function split(cards) {
  return cards ? cards.split(" ") : [];
}

/** @param {string} cards */
export function spoken(cards) {
  const names = /** @type {Record<string, string>} */ (words.cards);
  return split(cards).map(code => names[code]).join(", ");
}

/** @param {string} code Such as "TS". @param {Props} props */
export function card(code, props = {}) {
  const { pips, index, weight, picture } = faces[/** @type {keyof typeof faces} */ (code)];
  return h("span.card", { key: code, "data-suit": code[1], "data-art": picture, ...props },
    h("svg", { viewBox: "0 0 100 140", "aria-hidden": true },
      h("path.pips", { d: pips }), h("path", { d: index, "stroke-width": weight })));
}

/** Cards that overlap. @param {string} cards @param {(code: string) => Props} props */
export function strip(cards, props = () => ({})) {
  return cards !== "" && h("span.strip", { key: cards, role: "img", "aria-label": spoken(cards) },
    split(cards).map(code => card(code, props(code))));
}

/** @param {keyof typeof icons} name */
export function icon(name) {
  return h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true },
    h("path", { d: icons[name] }));
}

/** @param {number} number @param {Props} props */
export function avatar(number, props = {}) {
  return h("span.avatar", { "data-art": `avatars/${animals[number]}`, ...props });
}

/** @param {string} id @param {() => void} onclick @param {Props} props @param {Child[]} content */
export function button(id, onclick, props, ...content) {
  return h("button", { key: id, "data-id": id, type: "button", onclick, ...props }, content);
}

/** A round button that opens a sheet.
 * @param {typeof state.sheet} sheet @param {keyof typeof icons} name @param {string} label */
export function opener(sheet, name, label) {
  const props = { "data-round": true, "aria-label": label, "aria-haspopup": "dialog" };
  return button(sheet || "close", () => change({ sheet }), props, icon(name));
}

/** One of the buttons that the table offers, if it does now.
 * @param {Scene} scene @param {string} id @param {Props} props */
export function offered(scene, id, props = {}) {
  const found = scene.buttons.find(each => each.id === id);
  const press = () => {
    sendText(found?.sends ?? "");
    change({ sheet: "" });
  };
  return found && button(id, press, props, found.label);
}

/** @param {string} text A signed number. */
export function points(text) {
  return h("b.points", { "data-sign": text[0] }, text);
}

/** @param {Figure} figure @param {Child[]} more */
export function person(figure, ...more) {
  return h("li.person", { "data-mine": figure.mine, "data-absent": !figure.here },
    avatar(figure.avatar),
    h("span.who", {}, h("b", {}, figure.name), h("small", {}, figure.note), more),
    points(figure.score));
}

/** The evening's standings, and who pays whom. @param {Scene | null} scene */
export function tally(scene) {
  return scene?.tally && h("section.tally", {},
    h("h2", {}, words.tally),
    h("ol", {}, scene.tally.rows.map(row => person(row))),
    scene.tally.transfers.map(text => h("p", {}, text)));
}

/** Who waits for a seat, and who watches. @param {Scene} scene */
export function others(scene) {
  return scene.others.length > 0 && h("section.others", {},
    h("h2", {}, words.alsoHere), h("ol", {}, scene.others.map(each => person(each))));
}
