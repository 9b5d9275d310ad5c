// What the end of the page's address asks for, as in #seed=7 or #challenge=1234.

import { tell } from "page/dom.js";

function requests() {
  return new URLSearchParams(location.hash.slice(1));
}

/** @param {string} name @param {RegExp} form @param {string} complaint */
function given(name, form, complaint) {
  const value = requests().get(name)?.trim();
  if (value === undefined || form.test(value)) return value;
  tell(complaint);
  return undefined;
}

/** Otherwise it only names a part of the page, as in #your-pico. */
export function asksForAGame() {
  return requests().has("seed") || requests().has("challenge");
}

/** The one in the address, or else 128 random bits. */
export function chooseSeed() {
  const [high, low] = crypto.getRandomValues(new BigUint64Array(2));
  const complaint = "The seed in the address isn't a whole number, so the deals are random.";
  return given("seed", /^[-+]?\d{1,250}$/, complaint) ?? String((high << 64n) | low);
}

/** Its four digits, or nothing. It is taken out of the address, or each reload would open it. */
export function takeChallenge() {
  const complaint =
    "This link opens no challenge. A challenge's number has four digits, as in #challenge=1234.";
  const number = given("challenge", /^\d{4}$/, complaint) ?? "";
  const rest = requests();
  if (rest.has("challenge")) {
    rest.delete("challenge");
    const address = new URL(location.href);
    address.hash = rest.toString();
    history.replaceState(history.state, "", address);
  }
  return number;
}
