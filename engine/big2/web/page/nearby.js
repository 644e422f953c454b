// A table in somebody's app. Whoever has a seat's secret owns it, so the page makes one up.

import { askedAt } from "./connection.js";
import { keep, kept, secret, words } from "./state.js";

const TABLES_REMEMBERED = 8;

/** @type {import("./connection.js").Venue} */
export const nearby = {
  path: "/",
  gone: words.hostGone,
  hasSeat: () => kept.seatedAt !== "",
  prepare: async () => {},
  hear: () => false,

  identify({ id }) {
    // The same address may lead to another table by now, which is to learn nothing of this one.
    if (!askedAt && id !== kept.seatedAt) return null;
    const seats = new Map(Object.entries(kept.seats).slice(-TABLES_REMEMBERED));
    const token = seats.get(id) ?? secret();
    keep({ seats: Object.fromEntries(seats.set(id, token)) });
    return { token, returning: !askedAt };
  },
};
