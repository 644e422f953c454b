// Starts the page: takes what the table says into the state, and draws the state.

import { begin } from "./connection.js";
import { announce, h, patch } from "./dom.js";
import { followSelection } from "./hand.js";
import { nearby } from "./nearby.js";
import { online, table } from "./online.js";
import { button, icon, offered } from "./parts.js";
import { followPeople, isMuted } from "./people.js";
import { door, lobby } from "./rooms.js";
import { askForRules, sheet } from "./sheets.js";
import { change, changes, fill, kept, state, words } from "./state.js";
import { secondsLeft, tableScreen, withFlights } from "./table.js";

/** @import { FromTable, Said, Scene } from "protocol" */

const REMARK_MS = 3500;
const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const dialog = /** @type {HTMLDialogElement} */ (document.querySelector("dialog"));

/** @param {FromTable} message */
function hear(message) {
  followPeople(message);
  if (message.type === "scene") show(message);
  else if (message.type === "said") remark(message);
  else if (message.type === "chapter") change({ chapter: message });
}

/** @param {Scene} scene */
function show(scene) {
  const { hand, announcement = "", seconds_left = null } = scene.table ?? {};
  announce(announcement);
  if (hand && hand.advice !== state.scene?.table?.hand?.advice) announce(hand.advice);
  const deadline = seconds_left === null ? 0 : performance.now() + 1000 * seconds_left;
  change({ phase: "seated", outage: "", scene, deadline });
  if (hand) followSelection(hand);
}

/** @param {Said} said */
function remark({ seat, phrase }) {
  const speaker = state.scene?.table?.seats.find(each => each.seat === seat)?.figure;
  if (!speaker || (kept.mute && !speaker.mine) || isMuted(seat)) return;
  const text = words.phrases[phrase];
  announce(fill(words.says, speaker.name, text));
  change({ remarks: { ...state.remarks, [seat]: text } });
  setTimeout(() => {
    if (state.remarks[seat] === text) change({ remarks: { ...state.remarks, [seat]: "" } });
  }, REMARK_MS);
}

let secondsShown = 0;

function tick() {
  if (!state.deadline || secondsLeft() === secondsShown) return;
  secondsShown = secondsLeft();
  if (secondsShown === 5 && state.scene?.table?.hand?.my_turn) announce(words.fiveSeconds);
  change({});
}

/** Always in the page, so that a screen reader hears it arrive. @param {Scene | null} scene */
function notice(scene) {
  const text = scene && state.notice !== state.noticeRead ? state.notice : "";
  const close = () => change({ noticeRead: text });
  return h("div.notice", { role: "alert" }, text !== "" && [
    h("p", {}, fill(words.notice, text)),
    button("closeNotice", close, { "data-round": true, "aria-label": words.close }, icon("close")),
  ]);
}

function draw() {
  const scene = state.phase === "seated" ? state.scene : null;
  const match = scene?.table && scene.table.match !== state.podiumRead ? scene.table : null;
  const [before, focused] = [main.lastElementChild, document.activeElement];
  const banner = h("div.banner", {},
    h("p", { role: "alert" }, scene && (state.outage || scene.banner)),
    scene && !state.outage && scene.banner !== ""
      && (offered(scene, "resume", { "data-gold": true })
        ?? offered(scene, "come-back", { "data-gold": true })));
  const screen = !scene ? door() : match ? tableScreen(scene, match) : lobby(scene);
  withFlights(() => patch(main, [banner, notice(scene), screen]));
  if (before && !dialog.open) keepFocus(before !== main.lastElementChild, focused);
  document.title = match?.hand?.my_turn ? `${words.yourTurn} · ${words.game}` : words.game;
  document.body.toggleAttribute("data-four-colours", kept.fourColours);
  drawSheet(scene);
}

/** The keyboard and a screen reader would otherwise be left on something that has gone.
 * @param {boolean} newScreen @param {Element | null} focused */
function keepFocus(newScreen, focused) {
  const lostCard = focused !== document.activeElement && focused?.closest(".slot");
  const card = lostCard && `[data-card="${lostCard.getAttribute("data-card")}"] button`;
  const wanted = newScreen ? [".headline h2", "h1"] : card ? [card, ".slot button"] : [];
  const found = wanted.map(selector => main.querySelector(selector)).find(Boolean);
  if (found instanceof HTMLElement) found.focus({ preventScroll: true });
}

let sheetShown = "";

/** @param {Scene | null} scene */
function drawSheet(scene) {
  const name = scene || state.sheet === "account" ? state.sheet : "";
  if (name) patch(dialog, sheet(name, /** @type {Scene} */ (scene)));
  if (name === sheetShown) return;
  sheetShown = name;
  if (name === "rules") askForRules("basics");
  if (!name) dialog.close();
  else if (!dialog.open) dialog.showModal();
  else dialog.querySelector("button")?.focus();
}

function start() {
  let due = false;
  changes.addEventListener("change", () => {
    if (due) return;
    due = true;
    queueMicrotask(() => {
      due = false;
      draw();
    });
  });
  dialog.addEventListener("close", () => dialog.open || change({ sheet: "" }));
  dialog.addEventListener("click", event => event.target === dialog && dialog.close());
  setInterval(tick, 200);
  begin(table ? online : nearby, hear);
  change({});
}

if (!("showModal" in dialog)) main.textContent = words.tooOld;
else if (kept.language && kept.language !== words.language && !location.search) {
  location.replace(`?lang=${kept.language}`);
} else start();
