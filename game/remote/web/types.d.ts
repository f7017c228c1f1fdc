// What the game sends and takes. See docs/phones.md.

type Chip = { picture: string; colour: string; dark: boolean };
type Send = { type: "submit"; decision: string; move: string } | { type: "press"; button: string; value: string };
type Button = {
  key: string;
  label: string;
  send: Send;
  tone: string;
  chip: Chip | null;
  detail: string;
  value: string;
  barred: string | null;
  on: boolean | null;
  flick: boolean;
  card: Card | null;
  route?: { luck: Odds["luck"]; price: string };
};
type Card = { chip: Chip | null; prop: string; pictures: string[]; cost: string; coins: number; tokens: number; odds: Odds[] };
type Odds = { share: number; luck: "good" | "middling" | "bad"; text: string; pictures: string[] };
type Row = { text: string; figure: string; chip: Chip | null; on: boolean; tokens: number | null };
type Field = { kind: "field"; key: string; label: string; value: string; button: string; send: Send };
type Amount = { kind: "amount"; key: string; label: string; least: number; most: number; button: string; send: Send };
type IslandMap = {
  kind: "map";
  label: string;
  size: number;
  squares: { x: number; y: number; chip: Chip; mark: string; owner: string; sign: string }[];
  ring: number[];
  roads: { ends: number[]; by: string; open: boolean }[];
  pieces: { square: number; picture: string }[];
};
type Deed = { kind: "deed"; name: string; chip: Chip; price: string; rows: Row[] };
type Result = { kind: "result"; picture: string; title: string; lines: string[]; won: boolean };
type Pad = { kind: "pad"; stick: boolean; button: boolean; text: string; picture: string };
type Block =
  | { kind: "heading"; text: string; chip: Chip | null }
  | { kind: "text"; text: string; tone: string }
  | { kind: "picture"; picture: string }
  | { kind: "buttons"; columns: number; buttons: Button[] }
  | { kind: "rows"; rows: Row[] }
  | Deed
  | Result
  | Pad
  | Field
  | Amount
  | IslandMap;
type Header = { name: string; piece: string; role: string; figures: { picture: string; text: string; label: string }[] };
type Toast = [count: number, text: string, tone: string];
type Look = { language: string; colour: string; header: Header | null; tabs: Button[]; body: Block[]; dock: Block[] };
type Page = Look & { type: "page"; at: number; toast: Toast; view: string; asking: string; deadline: number | null };
type Refusal = { type: "refused"; reason: string; text: string; language?: string; label?: string; button?: string };
type Received = Page | Refusal | { type: "welcome"; key: string; offline: string } | { type: "buzz"; milliseconds: number } | { type: "beat" };

// A description of an element. One with the same tag and key is updated in place, so focus and typing survive.
type Shape = {
  tag: string;
  key?: string;
  attributes?: Record<string, string | null>;
  style?: Record<string, string>;
  text?: string;
  children?: Shape[];
  send?: Send;
};

// Only Safari has it.
interface Navigator {
  audioSession?: { type: string };
}
