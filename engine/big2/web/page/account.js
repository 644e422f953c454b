// The guest account that this browser has on a server.

import { keep, kept, recall, words } from "./state.js";

/** @import { Person, SignedUp } from "protocol" */

/** Makes an account unless there is one. Its error says why it could not, in the guest's words. */
export async function signIn() {
  recall();
  if (kept.session) return;
  // A new account needs a name.
  if (!kept.name.trim()) keep({ name: words.animals[kept.avatar] });
  /** @type {Person} */
  const person = { name: kept.name, avatar: kept.avatar };
  const response = await post("/api/guests", person);
  if (!response?.ok) throw new Error(refusal(response?.status));
  /** @type {SignedUp} */
  const { token } = await response.json();
  keep({ session: token });
}

/** Null if the server cannot be reached. @param {string} path @param {object} body */
export function post(path, body) {
  const request = { method: "POST", body: JSON.stringify(body) };
  // Under the page's usual policy of no referrer, a browser may send "null" for its origin.
  return fetch(path, { ...request, referrerPolicy: "strict-origin" }).catch(() => null);
}

export function forgetSession() {
  keep({ session: "", seatedAt: "" });
}

/** @param {number | undefined} status */
function refusal(status) {
  if (status === 400) return words.nameNeeded;
  if (status === 401) return words.invitationNeeded;
  if (status === 429) return words.tooManyGuests;
  return status === 503 ? words.setbacks.busy : words.unreachable;
}
