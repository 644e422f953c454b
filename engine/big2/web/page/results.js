// How a deal ended, and after the last one the podium.

import { sendText } from "./connection.js";
import { h } from "./dom.js";
import { avatar, button, icon, offered, person, points, strip } from "./parts.js";
import { change, fill, state, words } from "./state.js";

/** @import { ResultScene, Scene, TableScene } from "protocol" */
/** @import { Child, Sketch } from "./dom.js" */

const GOLD = { "data-gold": true };

/** @param {Scene} scene @param {TableScene} table @param {ResultScene} result
 * @param {Sketch} bar */
export function results(scene, table, result, bar) {
  if (table.podium && state.resultRead === table.match) {
    const again = scene.buttons.find(each => each.id === "again");
    const finish = () => {
      if (again) sendText(again.sends);
      change({ podiumRead: table.match });
    };
    const action = button("done", finish, GOLD, again?.label ?? words.done);
    return screen("podium", bar, table.podium, podium(table.podium), action);
  }
  const action = table.podium
    ? button("matchResult", () => change({ resultRead: table.match }), GOLD, words.matchResult)
    : offered(scene, "ready", GOLD) ?? h("p.waiting", { role: "status" }, words.waitingForOthers);
  const rows = result.rows.map(row => person(row.figure,
    strip(row.cards),
    h("small", {}, [row.payments, fill(words.total, row.total)].filter(Boolean).join(" · "))));
  const remarks = table.seats.filter(({ seat }) => state.remarks[seat]).map(({ seat, figure }) =>
    h("p.pill", { key: seat }, fill(words.says, figure.name, state.remarks[seat])));
  const changes = !table.podium && h("p.pill", { role: "status" }, scene.status);
  return screen("deal", bar, result, h("ol.panel", {}, rows), ...remarks, changes, action);
}

/** @param {string} key @param {Sketch} bar @param {ResultScene} result @param {Sketch} body
 * @param {Child[]} foot */
function screen(key, bar, result, body, ...foot) {
  return h("div.screen.result", { key, "data-won": result.won }, bar,
    h("div.headline", {},
      key === "deal" && avatar(result.rows[0].figure.avatar),
      h("h2", { tabindex: -1 }, result.title), h("p", {}, result.note)),
    body, h("footer", {}, foot));
}

/** @param {ResultScene} result */
function podium({ rows }) {
  return h("ol.podium", {}, rows.map(({ figure }) => {
    // Equal scores stand equally high.
    const place = rows.findIndex(row => row.figure.score === figure.score);
    return h("li", { "--place": place, "data-mine": figure.mine },
      place === 0 && icon("crown"), avatar(figure.avatar),
      h("span.step", {},
        h("b", {}, figure.name), points(figure.score), h("small", {}, figure.note)));
  }));
}
