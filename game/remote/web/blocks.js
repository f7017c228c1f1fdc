// The game's blocks as elements.

const MOST_TOKENS = 12;

/** @param {string} name */
const art = (name) => `/art/${name}.svg`;

/**
 * @param {string} name
 * @param {string} className
 * @returns {Shape}
 */
const picture = (name, className = "") => ({ tag: "img", attributes: { src: art(name), alt: "", class: className } });

/**
 * @param {string} tag
 * @param {string} text
 * @param {string} className
 * @returns {Shape[]}
 */
const words = (tag, text, className = "") => (text ? [{ tag, text, attributes: { class: className, dir: "auto" } }] : []);

/**
 * @param {Chip | null} chip
 * @returns {Shape[]}
 */
function chipOf(chip) {
  if (!chip) return [];
  const attributes = { class: chip.colour ? "chip tile" : "chip" };
  const children = [picture(chip.picture, chip.dark ? "dark" : "")];
  return [{ tag: "i", attributes, style: { background: chip.colour }, children }];
}

/**
 * An answer for one who cannot read: what it is, and then what it costs and brings.
 * @param {Card} card
 * @returns {Shape[]}
 */
function cardOf({ chip, pictures, cost, tokens, odds }) {
  /** @type {(part: string) => Shape} */
  const sign = (part) => ({ tag: "em", text: part === "-" ? "−" : part, attributes: { class: part === "-" ? "less" : "more" } });
  /** @type {(part: string) => Shape} */
  const draw = (part) => {
    if (part === ">") return picture("things/arrow", "arrow");
    if (part === "+" || part === "-") return sign(part);
    return picture(part, part === "things/coin" ? "coin" : "");
  };
  const what = { tag: "span", attributes: { class: "what" }, children: [...chipOf(chip), ...pictures.map(draw)] };
  /** @type {(each: Odds) => Shape} */
  const chance = ({ share, luck, text, pictures }) => {
    const slice = `conic-gradient(currentColor ${share}turn, white 0)`;
    const pie = { tag: "i", attributes: { class: `pie ${luck}`, role: "img", "aria-label": text }, style: { background: slice } };
    return { tag: "span", attributes: { class: "odds" }, children: [pie, ...pictures.map(draw)] };
  };
  if (!cost) return [what, ...odds.map(chance)];
  const gained = Array.from({ length: Math.min(tokens, MOST_TOKENS) }, () => picture("things/token", "token"));
  const price = [picture("things/coin"), ...words("b", cost), ...(tokens ? [picture("things/arrow", "arrow"), ...gained] : [])];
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
  return {
    tag: "button",
    key: button.key,
    send: button.barred ? undefined : button.send,
    attributes: {
      type: "button",
      class: [button.tone, button.flick ? "flick" : "", button.card ? "card" : "", route ? `route ${route.luck}` : ""].join(" ").trim(),
      "data-key": button.key,
      "aria-disabled": button.barred ? "true" : null,
      "aria-pressed": button.on === null ? null : String(button.on),
    },
    children: [...(button.card ? cardOf(button.card) : chipOf(button.chip)), { tag: "span", children: label }, ...price],
  };
}

/**
 * @param {Field | Amount} block
 * @returns {Shape}
 */
function formOf(block) {
  /** @type {Record<string, string>} */
  const kind =
    block.kind === "amount"
      ? { type: "number", inputmode: "numeric", min: String(block.least), max: String(block.most) }
      : { type: "text", value: block.value, maxlength: "24", autocapitalize: "words", spellcheck: "false", dir: "auto" };
  const input = { tag: "input", attributes: { ...kind, name: block.key, required: "", autocomplete: "off" } };
  return {
    tag: "form",
    key: block.key,
    send: block.send,
    children: [
      { tag: "label", children: [...words("small", block.label), input] },
      { tag: "button", attributes: { class: "main" }, children: words("b", block.button) },
    ],
  };
}

/**
 * @param {number | null} count
 * @returns {Shape[]}
 */
function tokensOf(count) {
  if (count === null) return [];
  return [{ tag: "small", attributes: { class: "worth" }, children: [picture("things/token"), ...words("b", String(count))] }];
}

/**
 * @param {Row[]} rows
 * @returns {Shape}
 */
const listOf = (rows) => ({
  tag: "ul",
  children: rows.map((row) => ({
    tag: "li",
    attributes: { class: row.on ? "on" : "" },
    children: [...chipOf(row.chip), ...words("span", row.text), ...words("b", row.figure), ...tokensOf(row.tokens)],
  })),
});

/**
 * @param {IslandMap} map
 * @returns {Shape}
 */
function mapOf({ squares: track, pieces, size, label, ring, roads }) {
  // A phone has height to spare, so a wide island is drawn rounder.
  /** @type {(values: number[]) => number} */
  const span = (values) => Math.max(...values) - Math.min(...values) || 1;
  const stretch = Math.max(1, (0.62 * span(track.map(({ x }) => x))) / span(track.map(({ y }) => y)));
  const squares = track.map((square) => ({ ...square, y: square.y * stretch }));
  const [xs, ys] = [squares.map((square) => square.x), squares.map((square) => square.y)];
  const [left, top] = [Math.min(...xs) - size, Math.min(...ys) - size];
  const view = [left, top, Math.max(...xs) + size - left, Math.max(...ys) + size - top].join(" ");
  /** @type {(tag: string, values: Record<string, string | number>) => Shape} */
  const shape = (tag, values) => ({
    tag,
    attributes: Object.fromEntries(Object.entries(values).map(([name, value]) => [name, String(value)])),
  });
  /** @type {(name: string, x: number, y: number, side: number, more?: string) => Shape} */
  const image = (name, x, y, side, more = "") =>
    shape("image", { href: art(name), x: x - side / 2, y: y - side / 2, width: side, height: side, class: more });
  /** @type {(numbers: number[]) => string} */
  const through = (numbers) => numbers.map((number) => `${squares[number].x},${squares[number].y}`).join(" ");
  const points = through(ring);
  const planks = roads.map((ends) => shape("polyline", { points: through(ends), stroke: "#d9a566", "stroke-width": size * 0.5 }));
  const land = ["shallows", "beach"].map((name, inner) => shape("polygon", { points, class: name, "stroke-width": size * (2 - inner * 0.5) }));
  const [midX, midY] = [left + size + span(xs) / 2, top + size + span(ys) / 2];
  /** @type {(square: {x: number, y: number}, distance: number) => [number, number]} */
  const inland = ({ x, y }, distance) => {
    const share = distance / (Math.hypot(midX - x, midY - y) || 1);
    return [x + (midX - x) * share, y + (midY - y) * share];
  };
  const palms = [-2.9, -2, 2.1, 3].map((step, n) => image("things/palm", midX + step * size * 1.2, midY + (n % 2) * size, size * 2));
  const marks = squares.flatMap(({ x, y, chip, owner }) => [
    shape("rect", { x: x - size * 0.46, y: y - size * 0.46, width: size * 0.92, height: size * 0.92, rx: size * 0.2, fill: owner || chip.colour || "#fff8e7", stroke: owner || "none", "stroke-width": size * 0.26 }),
    image(chip.picture, x, y, size * 0.6, chip.dark ? "dark" : ""),
  ]);
  const lots = squares.flatMap((square) => {
    const [x, y] = inland(square, size * 1.15);
    if (!square.owner) return [];
    return [shape("circle", { cx: x, cy: y, r: size * 0.55, fill: square.owner }), ...(square.mark ? [image(square.mark, x, y - size * 0.15, size * 1.25)] : [])];
  });
  const standing = pieces.map(({ square, picture: name }, seat) => {
    const crowd = pieces.flatMap((other, place) => (other.square === square ? [place] : []));
    const { x, y } = squares[square];
    return image(name, x + (crowd.indexOf(seat) - (crowd.length - 1) / 2) * size * 1.2, y - size * 0.2, size * 1.7);
  });
  const children = [...land, image("kit/volcano", midX, midY - size * 0.4, size * 4.4), ...palms, ...planks, ...lots, ...marks, ...standing];
  return { tag: "svg", attributes: { viewBox: view, role: "img", "aria-label": label }, children };
}

/**
 * @param {Block} block
 * @returns {Shape}
 */
export function blockOf(block) {
  switch (block.kind) {
    case "heading":
      return { tag: "h2", children: [...chipOf(block.chip), ...words("span", block.text)] };
    case "text":
      return { tag: "p", text: block.text, attributes: { class: block.tone } };
    case "picture":
      return picture(block.picture, "large");
    case "buttons":
      return {
        tag: "div",
        key: block.buttons[0]?.key,
        attributes: { class: "buttons" },
        style: { "--columns": String(block.columns) },
        children: block.buttons.map(buttonOf),
      };
    case "rows":
      return listOf(block.rows);
    case "deed": {
      const band = [...chipOf(block.chip), ...words("span", block.name), ...words("b", block.price)];
      const title = { tag: "h2", attributes: { class: block.chip.dark ? "" : "deep" }, style: { background: block.chip.colour }, children: band };
      return { tag: "article", children: [title, listOf(block.rows)] };
    }
    case "map":
      return mapOf(block);
    case "field":
    case "amount":
      return formOf(block);
  }
}

/**
 * @param {Header | null} header
 * @returns {Shape[]}
 */
export function headerOf(header) {
  if (!header) return [{ tag: "img", key: "logo", attributes: { src: art("things/logo"), alt: "Fortune Isle", class: "logo" } }];
  const figures = header.figures.map(({ picture: name, text, label }) => ({
    tag: "p",
    children: [{ tag: "img", attributes: { src: art(name), alt: label } }, ...words("b", text)],
  }));
  return [
    picture(header.piece, "piece"),
    { tag: "h1", children: [...words("span", header.name), ...words("small", header.role)] },
    { tag: "div", children: figures },
  ];
}
