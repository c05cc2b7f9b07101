import { DEFAULT_PEER } from "../records/types";

/** The colours of canvases. The first group repeats the variables of styles/base.css. */
export const COLORS = {
  background: "#101318",
  panel: "#171b22",
  line: "#272c36",
  text: "#dde2ea",
  muted: "#8f99aa",
  accent: "#6ea8ff",
  bad: "#ff6b6b",
  warning: "#ffb347",
  good: "#6cc08b",

  grid: "#1b1f27",
  quiet: "#5b6577",
  selected: "#ffffff",
  lineCheck: "#00ff80",
  extentCheck: "#00ffff",
  pointCheck: "#c9a0ff",
  hit: "#ffe14d",
} as const;

const SERVER_COLOR = "#a9bddf";
const CLIENT_COLORS =
  "#f28fbd #e2c55f #8fd07a #b49cff #f59a6b #63cdd6 #c4d86a #e08cf0 #6fd3a8 #d9a88f #8aa2ff #f2797f #9fd8f5 #c7b3d9 #b0b56b #f5cfa8".split(
    " ",
  );
const TEAM_COLORS = new Map(Object.entries({ blue: "#7aaeff", red: "#f5867a" }));
const NAME_COLORS =
  "#e39a5c #a8d8e8 #e0d7a0 #5db8d6 #a48cf2 #c9bb58 #7f9cf0 #57c2b4 #d98a7c #9cc262 #4fa3a0 #b3a288 #8fb5c9 #e6c08a #74c9a0 #c5b5e8".split(
    " ",
  );

/** One colour per peer and per name, the same in every panel. */
export class Palette {
  private readonly clients = new Map<string, string>();
  private readonly layers = new Map<string, string>();
  private readonly names = new Map<string, string>();

  peer(peer: string): string {
    return peer === DEFAULT_PEER ? SERVER_COLOR : assign(this.clients, peer, CLIENT_COLORS, this.clients.size);
  }

  /** Blue and red get their own colours. */
  team(team: string): string {
    return TEAM_COLORS.get(team.toLowerCase()) ?? this.name(team);
  }

  /** A name keeps its colour from session to session, unless another name in this one has taken it. */
  name(name = ""): string {
    return this.names.get(name) ?? assign(this.names, name, NAME_COLORS, hash(String(name)));
  }

  /** For shapes that have no colour of their own. A layer takes no colour away from a name. */
  layer(layer = ""): string {
    return assign(this.layers, layer, NAME_COLORS, hash(layer));
  }
}

function assign(given: Map<string, string>, key: string, colors: readonly string[], preferred: number): string {
  const known = given.get(key);
  if (known) return known;
  const taken = new Set(given.values());
  const start = preferred % colors.length;
  const order = [...colors.slice(start), ...colors.slice(0, start)];
  const color = order.find((candidate) => !taken.has(candidate)) ?? order[0] ?? COLORS.muted;
  given.set(key, color);
  return color;
}

function hash(text: string): number {
  return [...text].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 65521, 7);
}
