// The guest account that this browser has on a server.

import { keep, kept, recall, words } from "./state.js";

/** @import { Person, SignedUp } from "protocol" */

/** Makes an account unless there is one. Its error says why it could not, in the guest's words. */
export async function signIn() {
  // A server takes no empty name.
  if (!kept.name.trim()) keep({ name: words.animals[kept.avatar] });
  recall();
  if (kept.session) return;
  /** @type {Person} */
  const person = { name: kept.name, avatar: kept.avatar };
  // Under the page's usual policy of no referrer, a browser may send "null" for its origin.
  const request = { method: "POST", body: JSON.stringify(person) };
  const response = await fetch("/api/guests", { ...request, referrerPolicy: "strict-origin" })
    .catch(() => null);
  if (!response?.ok) throw new Error(refusal(response?.status));
  /** @type {SignedUp} */
  const { token } = await response.json();
  keep({ session: token });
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
