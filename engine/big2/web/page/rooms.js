// The two screens before a match: the door, where a guest gives a name, and the lobby.

import { sitDown } from "./connection.js";
import { h } from "./dom.js";
import { showAccount } from "./moving.js";
import { seatedElsewhere, table } from "./online.js";
import { avatar, button, card, icon, offered, opener, others, points, tally } from "./parts.js";
import { change, keep, kept, state, words } from "./state.js";

/** @import { Scene } from "protocol" */

/** Where each seat is drawn, by the number of seats, from the bottom and counter-clockwise. */
export const PLACES = [[], [], ["bottom", "top"], ["bottom", "right", "left"],
  ["bottom", "right", "top", "left"]];

export function door() {
  const calling = state.phase === "calling";
  const logo = `logo/${words.language.startsWith("zh") ? words.language : "latin"}`;
  const action = seatedElsewhere ? words.giveUpSeat : words.sitDown;
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    if (!calling) sitDown(false);
  };
  return h("div.screen.door", {},
    h("header", {},
      h("div.fan", { "aria-hidden": true },
        ["JS", "QH", "KC", "AD", "2S"].map((code, at) => card(code, { "--turn": at - 2 }))),
      h("h1.logo", { "data-art": "logo/plaque", tabindex: -1 },
        h("span", { "data-art": logo, role: "img", "aria-label": words.game }))),
    h("form.panel", { onsubmit },
      h("p.problem", { role: "alert" }, state.problem || state.outage),
      state.problem !== "" && tally(state.scene),
      h("input", {
        name: "name", value: kept.name, maxlength: 24, autocomplete: "nickname", enterkeyhint: "go",
        placeholder: words.yourName, "aria-label": words.yourName, oninput: takeName,
      }),
      h("div.animals", { role: "radiogroup", "aria-label": words.yourPicture },
        words.animals.map((name, number) => h("label", {},
          h("input.unseen", {
            type: "radio", name: "avatar", "aria-label": name, checked: number === kept.avatar,
            onchange: () => keep({ avatar: number }),
          }),
          avatar(number)))),
      h("footer", {},
        h("button", { "data-id": "sit", "data-gold": true, "aria-disabled": calling },
          calling ? words.calling : action),
        !seatedElsewhere && button("watch", () => calling || sitDown(true), {}, words.watch)),
      table !== "" && h("small", {}, words.orInTheApp)),
    h("div.extras", {}, languages(), table !== "" && button("account", showAccount, {},
      kept.session ? words.yourAccount : words.haveAccount)));
}

/** @param {Event & { target: HTMLInputElement }} event */
function takeName(event) {
  keep({ name: event.target.value });
}

/** The page comes with its words, so another language is another load, back to the same seat. */
export function languages() {
  const onchange = (/** @type {Event & { target: HTMLSelectElement }} */ event) => {
    keep({ language: event.target.value });
    location.replace(`?lang=${event.target.value}`);
  };
  return h("label.language", {}, icon("globe"),
    h("select", { "aria-label": words.chooseLanguage, onchange },
      Object.entries(words.languages).map(([code, name]) => h("option", {
        value: code, lang: code.replace("_", "-"), selected: code === words.language,
      }, name))));
}

/** @param {Scene} scene */
export function lobby(scene) {
  const count = scene.seats.length;
  const own = Math.max(0, scene.seats.findIndex(seat => seat.mine));
  return h("div.screen.lobby", {},
    h("header.bar", {}, opener("menu", "menu", words.menu), h("h1", { tabindex: -1 }, scene.title)),
    h("ul.round", {}, scene.seats.map((seat, at) => h("li", {
      "data-place": PLACES[count][(at - own + count) % count], "data-mine": seat.mine,
      "data-absent": !seat.here,
    },
    avatar(seat.avatar),
    h("span.plate", {}, h("b", {}, seat.name), h("small", {}, seat.note), points(seat.score))))),
    h("div.side", {},
      h("section.panel", {},
        tally(scene), others(scene),
        h("h2", {}, words.rules), h("p", {}, scene.summary),
        button("rules", () => change({ sheet: "rules" }), {}, icon("help"), words.readRules)),
      offered(scene, "take-turns")),
    h("footer", {}, offered(scene, "start", { "data-gold": true })
      ?? h("p.waiting", { role: "status" }, scene.status)));
}
