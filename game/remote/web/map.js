// The island as a small map.

import { art } from "./parts.js";

/**
 * Turns white art to ink. It is SVG's own filter, as WebKit ignores CSS's inside an SVG.
 * @type {Shape}
 */
const INK = {
  tag: "filter",
  attributes: { id: "ink", "color-interpolation-filters": "sRGB" },
  children: [{ tag: "feColorMatrix", attributes: { values: "0 0 0 0 0.08  0 0 0 0 0.16  0 0 0 0 0.24  0 0 0 1 0" } }],
};

/**
 * @param {IslandMap} map
 * @returns {Shape}
 */
export function mapOf({ squares: track, pieces, size, label, ring, roads }) {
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
  /** @type {(name: string, x: number, y: number, side: number, more?: Record<string, string>) => Shape} */
  const image = (name, x, y, side, more = {}) =>
    shape("image", { href: art(name), x: x - side / 2, y: y - side / 2, width: side, height: side, ...more });
  /** @type {(numbers: number[]) => string} */
  const through = (numbers) => numbers.map((number) => `${squares[number].x},${squares[number].y}`).join(" ");
  const planks = roads.map(({ ends, by, open }) => {
    const dashes = by === "ferry" || !open ? `${size * 0.1} ${size * 0.45}` : "none";
    const width = size * (dashes === "none" ? 0.5 : 0.25);
    return shape("polyline", { points: through(ends), class: open ? `road ${by}` : "road shut", "stroke-width": width, "stroke-dasharray": dashes });
  });
  const onLand = roads.filter(({ by }) => by !== "ferry");
  const land = ["shallows", "beach"].flatMap((name, inner) => {
    const look = { class: name, "stroke-width": size * (2 - inner * 0.5) };
    return (ring.length ? [ring] : onLand.map(({ ends }) => ends)).map((numbers) => shape("polygon", { points: through(numbers), ...look }));
  });
  const [midX, midY] = [left + size + span(xs) / 2, top + size + span(ys) / 2];
  /** @type {(square: {x: number, y: number}, distance: number) => [number, number]} */
  const inland = ({ x, y }, distance) => {
    const share = distance / (Math.hypot(midX - x, midY - y) || 1);
    return [x + (midX - x) * share, y + (midY - y) * share];
  };
  const palms = [-2.9, -2, 2.1, 3].map((step, n) => image("things/palm", midX + step * size * 1.2, midY + (n % 2) * size, size * 2));
  const marks = squares.flatMap(({ x, y, chip, owner }) => [
    shape("rect", { x: x - size * 0.46, y: y - size * 0.46, width: size * 0.92, height: size * 0.92, rx: size * 0.2, fill: owner || chip.colour || "#fff8e7", stroke: owner || "none", "stroke-width": size * 0.26 }),
    image(chip.picture, x, y, size * 0.6, chip.dark ? { filter: "url(#ink)" } : {}),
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
  const hill = ring.length ? [image("kit/volcano", midX, midY - size * 0.4, size * 4.4), ...palms] : [];
  const signs = squares.flatMap(({ x, y, sign }) => (sign ? [image(sign, x, y - size * 0.1, size * 1.3)] : []));
  const children = [INK, ...land, ...hill, ...planks, ...lots, ...marks, ...signs, ...standing];
  return { tag: "svg", attributes: { viewBox: view, role: "img", "aria-label": label }, children };
}
