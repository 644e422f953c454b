// The other people at the table, whom a guest can mute and, on a server, block or report.

import { send } from "./connection.js";
import { h } from "./dom.js";
import { table } from "./online.js";
import { avatar, button } from "./parts.js";
import { change, fill, state, words } from "./state.js";

/** @import { Contact, FromTable, Offence, Participant } from "protocol" */

/** @type {Participant[]} */
let others = [];
/** By their ids at this table. @type {Set<string>} */
const muted = new Set();
/** @type {Contact[]} */
let blocked = [];
/** The person whose block or report is being confirmed. */
let asking = { id: "", report: false };
let outcome = "";
let outcomeIfDone = "";

/** @param {FromTable} message */
export function followPeople(message) {
  if (message.type === "lobby") {
    const { people: all = [], you = "" } = message.evening ?? {};
    others = all.filter(({ id, role }) => id !== you && role !== "gone");
  } else if (message.type === "contacts") {
    blocked = [...(message.skip ? blocked : []), ...message.rows.filter(row => row.blocked)];
  } else if (message.type === "social-done") {
    outcome = outcomeIfDone;
    send({ type: "contacts" });
  } else if (message.type === "social-refused") outcome = words.socialProblems[message.reason];
  else return;
  if (state.sheet === "people") change({});
}

/** @param {number} seat */
export function isMuted(seat) {
  return others.some(person => person.seat === seat && muted.has(person.id));
}

export function showPeople() {
  if (table) send({ type: "contacts" });
  outcome = "";
  ask("", false);
}

export function people() {
  return [
    h("p", { role: "status" }, outcome),
    h("ul.contacts", {}, others.map(personRow)),
    blocked.length > 0 && h("h3", {}, words.blocked),
    h("ul.contacts", {}, blocked.map(({ profile: { id, name, avatar: picture } }) =>
      h("li.person", { key: id }, avatar(picture), h("b.who", {}, name),
        button("unblock", () => request({ type: "block", person: { id }, on: false }, ""), {},
          words.unblock)))),
  ];
}

/** @param {Participant} person */
function personRow({ id, player }) {
  const mute = () => {
    if (!muted.delete(id)) muted.add(id);
    change({});
  };
  return h("li", { key: id, role: "group", "aria-label": player.name },
    h("div.person", {}, avatar(player.avatar), h("b.who", {}, player.name),
      button("mutePerson", mute, { role: "switch", "aria-checked": muted.has(id) },
        h("span.switch"), words.mutePerson)),
    table !== "" && (asking.id === id ? question(id, player.name) : h("div.phrases", {},
      button("block", () => ask(id, false), {}, words.block),
      button("report", () => ask(id, true), {}, words.report))));
}

/** @param {string} id @param {string} name */
function question(id, name) {
  const person = { id, table };
  const block = () => {
    muted.add(id);
    request({ type: "block", person, on: true }, words.blockedNow);
  };
  const report = (/** @type {string} */ reason) => () =>
    request({ type: "report", person, reason: /** @type {Offence} */ (reason) }, words.reported);
  return h("div", {},
    h("p", {}, asking.report ? fill(words.reportTitle, name) : words.blocking),
    h("div.phrases", {},
      asking.report
        ? Object.entries(words.offences).map(([key, text]) => button(key, report(key), {}, text))
        : button("confirm", block, { "data-gold": true }, words.block),
      button("cancel", () => ask("", false), {}, words.cancel)));
}

/** @param {string} id @param {boolean} report */
function ask(id, report) {
  asking = { id, report };
  change({ sheet: "people" });
}

/** @param {Parameters<typeof send>[0]} message @param {string} ifDone */
function request(message, ifDone) {
  [outcome, outcomeIfDone] = ["", ifDone];
  send(message);
  ask("", false);
}
