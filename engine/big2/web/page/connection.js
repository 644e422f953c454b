// One WebSocket to the table, dialled again whenever it is lost.
//
// Safari on iOS can leave a socket looking open after the phone was locked, and never close it.
// So only silence is trusted: the page pings, and gives up a socket that does not answer.

import { change, keep, kept, recall, state, words } from "./state.js";

/** @import { FromClient, FromTable, Greeting, Hello } from "protocol" */

/**
 * What differs between a nearby table and one on a server.
 * @typedef {object} Venue
 * @property {string} path
 * @property {string} gone What to say after a long outage, if that can mean a closed table.
 * @property {() => boolean} hasSeat Whether the guest has sat down here before.
 * @property {() => Promise<void>} prepare Before the guest sits. Its error is shown to them.
 * @property {(greeting: Greeting) => Pick<Hello, "token" | "returning"> | null} identify
 * @property {(message: FromTable) => boolean} hear Whether it has dealt with the message.
 */

const PING_MS = 2000;
const SILENCE_MS = 5000;
const FIRST_ANSWER_MS = 10000;
const OUTAGE_MS = 30000;

/** @type {Venue} */
let venue;
/** @type {(message: FromTable) => void} */
let listener;
/** @type {WebSocket | null} */
let socket = null;
let heardAt = 0;
/** Since when the page has been awake and dialling in vain. Otherwise 0. */
let lostAt = 0;
let greeted = false;
let replaced = false;
let watching = false;
/** When the guest asked for a seat, until they have one. Otherwise 0: the page only returns. */
export let askedAt = 0;

/** @param {Venue} where @param {typeof listener} onMessage */
export function begin(where, onMessage) {
  venue = where;
  listener = onMessage;
  setInterval(patrol, 1000);
  document.addEventListener("visibilitychange", wake);
  addEventListener("pageshow", wake);
  addEventListener("online", wake);
  if (venue.hasSeat()) call();
}

/** @param {boolean} onlyToWatch */
export async function sitDown(onlyToWatch) {
  watching = onlyToWatch;
  askedAt = Date.now();
  change({ phase: "calling", problem: "" });
  try {
    await venue.prepare();
    call();
  } catch (error) {
    showDoor(error instanceof Error ? error.message : "");
  }
}

export function leave() {
  send({ type: "leave" });
  keep({ seatedAt: "" });
  showDoor("");
}

/** Hangs up, and says why. @param {string} problem */
export function showDoor(problem) {
  hangUp();
  askedAt = lostAt = 0;
  change({ phase: "door", problem, outage: "", sheet: "", selection: [], deadline: 0 });
}

/** Dropped while there is no connection. @param {FromClient} message */
export function send(message) {
  sendText(JSON.stringify(message));
}

/** @param {string} text */
export function sendText(text) {
  if (greeted && socket?.readyState === WebSocket.OPEN) socket.send(text);
}

/** Keeps a setting, and tells the table how to make scenes. @param {Partial<typeof kept>} values */
export function prefer(values) {
  keep(values);
  const { sort, autoPass: auto_pass, stepSeconds: step_seconds } = kept;
  send({ type: "prefer", language: words.language, sort, auto_pass, step_seconds });
}

function call() {
  replaced = false;
  change({ phase: "calling", problem: "", scene: null });
  dial();
}

function dial() {
  hangUp();
  heardAt = Date.now();
  socket = new WebSocket(location.origin.replace("http", "ws") + venue.path);
  socket.onmessage = event => hear(JSON.parse(event.data));
  socket.onclose = lose;
}

function hangUp() {
  if (socket) socket.onmessage = socket.onclose = null;
  socket?.close();
  socket = null;
  greeted = false;
}

function lose() {
  hangUp();
  if (askedAt && Date.now() - askedAt > FIRST_ANSWER_MS) showDoor(words.unreachable);
  else if (!askedAt && state.outage !== words.hostAway) endureOutage();
}

/** A table that closed while the phone slept cannot say so. But its host may only have crashed. */
function endureOutage() {
  lostAt ||= Date.now();
  if (venue.gone && Date.now() - lostAt > OUTAGE_MS) {
    change({ phase: "door", problem: venue.gone, outage: "", sheet: "", deadline: 0 });
  } else if (state.phase !== "door") change({ outage: words.outage });
}

/** A hidden tab never dials, or it could take the seat from the one that the guest is using. */
function patrol() {
  if (document.hidden || (state.phase === "door" && !lostAt)) return;
  if (socket && Date.now() - heardAt > SILENCE_MS) lose();
  else if (socket && Date.now() - heardAt > PING_MS) send({ type: "ping" });
  else if (!socket) dial();
}

function wake() {
  if (document.hidden) return;
  recall();
  if (replaced && venue.hasSeat()) call();
  else if (state.phase !== "door" && heardAt && Date.now() - heardAt > SILENCE_MS) {
    // What the page knew before it slept may be long out of date.
    lostAt = 0;
    change({ outage: "" });
    dial();
  }
}

/** @param {FromTable} message */
function hear(message) {
  heardAt = Date.now();
  if (venue.hear(message)) return;
  if (message.type === "greeting") greet(message);
  else if (message.type === "denied") deny(message.reason);
  else if (message.type === "lobby") {
    if (askedAt && watching) send({ type: "watch-only", on: true });
    askedAt = lostAt = 0;
    if (state.phase === "door") change({ phase: "calling", problem: "" });
    if (kept.seatedAt !== message.id) keep({ seatedAt: message.id });
  }
  listener(message);
}

/** @param {Greeting} greeting */
function greet(greeting) {
  recall();
  const identity = venue.identify(greeting);
  if (!identity) return showDoor(state.scene ? words.denials.closed : "");
  greeted = true;
  const player = { name: kept.name, avatar: kept.avatar };
  // The table reads its own messages for the page, so the page has whatever the table has.
  send({ type: "hello", version: 1, player, capabilities: greeting.capabilities, ...identity });
  prefer({});
}

/** @param {keyof typeof words.denials} reason */
function deny(reason) {
  if (reason === "paused" || reason === "too-fast") {
    hangUp();
    return change({ outage: reason === "paused" ? words.hostAway : words.outage });
  }
  replaced = reason === "replaced";
  if (reason === "removed" || reason === "closed") keep({ seatedAt: "" });
  showDoor(words.denials[reason]);
}
