// All that the page knows. Every change goes through `change`, which has the page drawn again.

/** @import { Chapter, Prefer, Scene } from "protocol" */

/** @type {typeof import("words")} */
export const words = JSON.parse(document.getElementById("words")?.textContent ?? "");

/** Fills in `%1`, `%2` and so on. @param {string} text @param {(string | number)[]} values */
export function fill(text, ...values) {
  return text.replace(/%(\d)/g, (_, place) => String(values[place - 1]));
}

/** What outlasts the tab. */
export const kept = {
  name: "",
  avatar: Math.floor(Math.random() * words.animals.length),
  language: "",
  /** @type {Prefer["sort"]} */
  sort: "rank",
  autoPass: true,
  stepSeconds: words.speeds[1].seconds,
  fourColours: false,
  mute: false,
  /** The id of the table at which this browser sits. */
  seatedAt: "",
  /** The secrets of its seats at the last few nearby tables. @type {Record<string, string>} */
  seats: {},
  /** The secret of its account, if the page is a server's. */
  session: "",
};

export const state = {
  /** @type {"door" | "calling" | "seated"} */
  phase: "door",
  /** Why the guest is at the door. */
  problem: "",
  /** Why the table cannot be heard for now. */
  outage: "",
  /** From the server's operator, and the last that the guest has closed. */
  notice: "",
  noticeRead: "",
  /** @type {Scene | null} */
  scene: null,
  /** @type {string[]} */
  selection: [],
  /** When the turn's clock runs out, by `performance.now`; 0 with no clock. */
  deadline: 0,
  /** What people have just said, by seat. @type {Record<number, string>} */
  remarks: {},
  /** The matches whose last deal, and whose podium, the guest has finished with. */
  resultRead: "",
  podiumRead: "",
  /** @type {"" | "menu" | "rules" | "say" | "scores" | "leave" | "people" | "account"} */
  sheet: "",
  /** @type {Chapter | null} */
  chapter: null,
};

export const changes = new EventTarget();

/** @param {Partial<typeof state>} values */
export function change(values) {
  Object.assign(state, values);
  changes.dispatchEvent(new Event("change"));
}

/** Takes up what any tab has kept. A browser that refuses to store still plays, in this tab. */
export function recall() {
  try {
    Object.assign(kept, JSON.parse(localStorage.getItem("big2") ?? "{}"));
  } catch { /* See above. */ }
}

/** @param {Partial<typeof kept>} values */
export function keep(values) {
  recall();
  Object.assign(kept, values);
  try {
    localStorage.setItem("big2", JSON.stringify(kept));
  } catch { /* As in `recall`. */ }
  change({});
}

/** 64 hexadecimal digits. Of `crypto`, only `getRandomValues` works over plain HTTP. */
export function secret() {
  const bytes = crypto.getRandomValues(new Uint8Array(32));
  return Array.from(bytes, byte => byte.toString(16).padStart(2, "0")).join("");
}

recall();
