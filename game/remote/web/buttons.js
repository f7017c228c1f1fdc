// Buttons as elements, with Junior's picture cards.

import { chipOf, picture, words } from "./parts.js";

const MOST_TOKENS = 12;

/**
 * An answer for one who cannot read: what it is, and then what it costs and brings.
 * @param {Card} card
 * @returns {Shape[]}
 */
function cardOf({ chip, prop, pictures, cost, coins, tokens, odds }) {
  /** @type {(part: string) => Shape} */
  const sign = (part) => ({ tag: "em", text: part === "-" ? "−" : part, attributes: { class: part === "-" ? "less" : "more" } });
  /** @type {(part: string) => Shape} */
  const draw = (part) => {
    if (part === ">") return picture("things/arrow", "arrow");
    if (part === "+" || part === "-") return sign(part);
    return picture(part, part === "things/coin" ? "coin" : "");
  };
  const about = prop ? [picture(prop, "prop")] : chipOf(chip);
  const what = { tag: "span", attributes: { class: "what" }, children: [...about, ...pictures.map(draw)] };
  /** @type {(each: Odds) => Shape} */
  const chance = ({ share, luck, text, pictures }) => {
    const slice = `conic-gradient(currentColor ${share}turn, white 0)`;
    const pie = { tag: "i", attributes: { class: `pie ${luck}`, role: "img", "aria-label": text }, style: { background: slice } };
    return { tag: "span", attributes: { class: "odds" }, children: [pie, ...pictures.map(draw)] };
  };
  if (!cost && !coins) return [what, ...odds.map(chance)];
  const gained = Array.from({ length: Math.min(tokens, MOST_TOKENS) }, () => picture("things/token", "token"));
  const paid = coins ? Array.from({ length: coins }, () => draw("things/coin")) : [picture("things/coin"), ...words("b", cost)];
  const price = [...paid, ...(tokens ? [picture("things/arrow", "arrow"), ...gained] : [])];
  return [what, { tag: "span", attributes: { class: "price" }, children: price }];
}

/**
 * A barred button can still be reached and tapped, so that it can say why.
 * @param {Button} button
 * @returns {Shape}
 */
export function buttonOf(button) {
  const label = [...words("b", button.label), ...words("small", button.barred ?? button.detail)];
  const { route } = button;
  const price = route?.price ? [picture(route.price, "ticket")] : [];
  const looks = [button.tone, button.flick && "flick", button.card && "card", route && `route ${route.luck}`];
  return {
    tag: "button",
    key: button.key,
    send: button.barred ? undefined : button.send,
    attributes: {
      type: "button",
      class: looks.filter(Boolean).join(" "),
      "data-key": button.key,
      "aria-disabled": button.barred ? "true" : null,
      "aria-pressed": button.on === null ? null : String(button.on),
    },
    children: [
      ...(button.card ? cardOf(button.card) : chipOf(button.chip)),
      { tag: "span", attributes: { class: "label" }, children: label },
      ...words("b", button.value, "value"),
      ...price,
    ],
  };
}
