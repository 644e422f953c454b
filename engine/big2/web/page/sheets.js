// What opens over the lobby or the table: the menu, the rules, the phrases and the scores.

import { leave, prefer, send } from "./connection.js";
import { h } from "./dom.js";
import { account, showAccount } from "./moving.js";
import { table as onServer } from "./online.js";
import { avatar, button, icon, offered, opener, others, points, strip, tally } from "./parts.js";
import { people, showPeople } from "./people.js";
import { languages } from "./rooms.js";
import { change, keep, kept, state, words } from "./state.js";

/** @import { AskRules, Illustration, Phrase, Scene, TableScene } from "protocol" */

/** @param {Exclude<typeof state.sheet, "">} name @param {Scene} scene */
export function sheet(name, scene) {
  const [title, body] = {
    menu: () => /** @type {const} */ ([words.menu, menu(scene)]),
    rules: () => /** @type {const} */ ([words.rules, rules()]),
    say: () => /** @type {const} */ ([words.say, phrases()]),
    scores: () => /** @type {const} */ ([words.scores, scores(scene)]),
    leave: () => /** @type {const} */ ([words.leaveTitle, farewell(scene)]),
    people: () => /** @type {const} */ ([words.people, people()]),
    account: () => /** @type {const} */ ([words.yourAccount, account()]),
  }[name]();
  return [
    h("header.bar", {}, h("h2", { id: "sheet-title" }, title), opener("", "close", words.close)),
    h("div.body", { key: name, tabindex: name === "rules" ? 0 : null }, body),
  ];
}

/** @param {"fourColours" | "mute"} setting */
function toggle(setting) {
  return button(setting, () => keep({ [setting]: !kept[setting] }),
    { role: "switch", "aria-checked": kept[setting] }, h("span.switch"), words[setting]);
}

/** @param {Scene} scene */
function menu(scene) {
  const requests = scene.buttons.filter(({ id }) => !["ready", "again", "start"].includes(id));
  return [
    ...requests.map(({ id }) => offered(scene, id)),
    button("rules", () => change({ sheet: "rules" }), {}, icon("help"), words.readRules),
    button("people", showPeople, {}, words.people),
    onServer !== "" && button("account", showAccount, {}, words.yourAccount),
    h("div.segments", { role: "group", "aria-label": words.speed },
      words.speeds.map(({ label, seconds }) => button(label, () => prefer({ stepSeconds: seconds }),
        { "aria-pressed": seconds === kept.stepSeconds }, label))),
    toggle("fourColours"), languages(), h("small", {}, words.gestures),
    button("leave", () => change({ sheet: "leave" }), {}, icon("leave"), words.leave),
  ];
}

/** @param {string} chapter */
export function askForRules(chapter) {
  send({ type: "ask-rules", chapter: /** @type {AskRules["chapter"]} */ (chapter) });
}

function rules() {
  return [
    h("div.segments", {}, Object.entries(words.chapters).map(([id, title]) =>
      button(id, () => askForRules(id), { "aria-pressed": id === state.chapter?.chapter }, title))),
    h("article", { key: state.chapter?.chapter }, state.chapter?.passages.flatMap(passage => [
      passage.title !== "" && h("h3", {}, passage.title),
      h("p", {}, passage.text),
      h("div.examples", {}, passage.examples.map(example)),
    ])),
  ];
}

/** @param {Illustration} example */
function example({ cards, link, against, caption, verdict }) {
  return h("figure", {},
    h("div", {}, strip(cards), link, strip(against)),
    h("figcaption", { "data-sign": verdict === null ? null : verdict ? "+" : "−" },
      verdict !== null && icon(verdict ? "check" : "close"), caption));
}

function phrases() {
  const say = (/** @type {string} */ phrase) => () => {
    send({ type: "say", phrase: /** @type {Phrase} */ (phrase) });
    change({ sheet: "" });
  };
  const all = Object.entries(words.phrases).map(([id, text]) => button(id, say(id), {}, text));
  return [h("div.phrases", {}, all), toggle("mute")];
}

/** @param {Scene} scene */
function scores(scene) {
  return [scene.table && scoreSheet(scene.table), tally(scene), others(scene)];
}

/** @param {TableScene} table */
function scoreSheet({ seats, sheet: deals }) {
  const line = (/** @type {string} */ title, /** @type {string[]} */ cells) =>
    h("tr", {}, h("th", { scope: "row" }, title), cells.map(cell => h("td", {}, points(cell))));
  return h("table", {},
    h("thead", {}, h("tr", {}, h("td"), seats.map(({ figure }) =>
      h("th", { scope: "col" }, avatar(figure.avatar), figure.name)))),
    h("tbody", {}, deals.map((cells, at) => line(String(at + 1), cells))),
    h("tfoot", {}, line(words.total.replace("%1", ""), seats.map(({ figure }) => figure.score))));
}

/** @param {Scene} scene */
function farewell({ table }) {
  return [
    table?.hand && !table.podium && h("p", {}, words.leaveMatch),
    button("cancel", () => change({ sheet: "" }), {}, words.cancel),
    button("confirm", leave, { "data-gold": true }, words.leave),
  ];
}
