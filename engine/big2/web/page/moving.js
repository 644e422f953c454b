// The codes that take this browser's account to the app, or bring an account here.

import { post } from "./account.js";
import { h } from "./dom.js";
import { button } from "./parts.js";
import { change, fill, keep, kept, state, words } from "./state.js";

/** @import { AccountCode, CodeWanted, SignedUp } from "protocol" */

/** Held only while the sheet is open. @type {AccountCode | null} */
let made = null;
let problem = "";

export function showAccount() {
  [made, problem] = [null, ""];
  change({ sheet: "account" });
}

export function account() {
  return [h("p.problem", { role: "alert" }, problem), ...(kept.session ? codes() : [entry()])];
}

function codes() {
  const minutes = (made?.seconds ?? 0) / 60;
  return made ? [
    h("p.code", { role: "status" }, made.code.replace(/.{4}(?=.)/g, "$&-")),
    h("p", {}, fill(minutes ? words.moveSteps : words.recoverySteps, location.host, minutes)),
    h("small", {}, words.keepCodeSecret),
  ] : [
    button("move", () => make("move"), { "data-gold": true }, words.moveToApp),
    button("recovery", () => make("recovery"), {}, words.getRecoveryCode),
    h("small", {}, words.replacesRecoveryCode),
  ];
}

function entry() {
  const onsubmit = (/** @type {Event & { target: HTMLFormElement }} */ event) => {
    event.preventDefault();
    use(String(new FormData(event.target).get("code")));
  };
  return h("form", { onsubmit },
    h("input", {
      name: "code", maxlength: 64, autocomplete: "off", autocapitalize: "characters",
      spellcheck: "false", "aria-label": words.signInWithCode, placeholder: words.signInWithCode,
    }),
    h("small", {}, words.whereCodesAre),
    h("button", { "data-id": "useCode", "data-gold": true }, words.proceed));
}

/** @param {CodeWanted["kind"]} kind */
async function make(kind) {
  made = await call("/api/codes", { token: kept.session, kind }, words.expired);
  change({});
}

/** @param {string} code */
async function use(code) {
  const player = { name: kept.name, avatar: kept.avatar };
  /** @type {SignedUp | null} */
  const answer = await call("/api/sessions", { code, player }, words.wrongCode);
  if (answer) keep({ session: answer.token });
  change({ sheet: answer ? "" : state.sheet });
}

/** Null after a failure. @param {string} path @param {object} body @param {string} ifRefused */
async function call(path, body, ifRefused) {
  const response = await post(path, body);
  /** @type {Record<number, string>} */
  const refusals = { 401: ifRefused, 429: words.tooManyCodes };
  problem = response?.ok ? "" : refusals[response?.status ?? 0] ?? words.unreachable;
  return response?.ok ? response.json() : null;
}
