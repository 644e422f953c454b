// A table on a server, whose invite is this page's address. A seat there belongs to an account.

import { forgetSession, signIn } from "./account.js";
import { askedAt, send, showDoor } from "./connection.js";
import { change, fill, keep, kept, secret, state, words } from "./state.js";

export const table = document.documentElement.dataset.table ?? "";
/** The account sits at another table, and the guest has been told that joining gives that up. */
export let seatedElsewhere = false;

/** @type {import("./connection.js").Venue} */
export const online = {
  path: "/play",
  gone: "",
  hasSeat: () => kept.session !== "" && kept.seatedAt === table,
  prepare: signIn,
  identify: () => (kept.session ? { token: kept.session } : null),

  hear(message) {
    if (message.type === "account") approach(message.table);
    else if (message.type === "commit") send({ type: "seed", deal: message.deal, seed: secret() });
    else if (message.type === "notice") change({ notice: message.text });
    else if (message.type === "banned") {
      end(`${words.banned} ${message.reason && fill(words.banReason, message.reason)}`);
    } else if (message.type === "left" && message.reason === "asked" && askedAt) approach(null);
    else if (message.type === "left" || message.type === "refused") {
      end(words.setbacks[message.reason]);
    } else if (message.type === "denied" && message.reason === "removed") {
      forgetSession();
      showDoor(words.expired);
    } else if (message.type === "denied" && message.reason === "full") {
      showDoor(words.setbacks.busy);
    } else return false;
    return true;
  },
};

/** @param {string | null | undefined} seatedAt The table at which the account has a seat. */
function approach(seatedAt) {
  const warned = seatedElsewhere;
  seatedElsewhere = false;
  if (seatedAt === table) send({ type: "rejoin" });
  else if (!askedAt) end(state.scene ? words.seatLost : "");
  else if (!seatedAt) send({ type: "join", table });
  else if (warned) send({ type: "leave" });
  else {
    seatedElsewhere = true;
    showDoor(words.setbacks.seated);
  }
}

/** @param {string} problem */
function end(problem) {
  if (kept.seatedAt === table) keep({ seatedAt: "" });
  showDoor(problem);
}
