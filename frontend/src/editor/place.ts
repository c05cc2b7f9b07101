// Finds the place of a position in YAML or JSON. A parser would need the text to be right, and while someone types it
// is not; this needs only what comes before the position.

/** The keys from the top down. Each list on the way adds `ITEM`. */
export type Path = readonly string[];
export const ITEM = "[]";

export interface Place {
  path: Path;
  /** Whether a key of what `path` leads to may begin here. Otherwise its value does. */
  takesKey: boolean;
  /** The keys that this mapping has had so far. */
  keys: readonly string[];
  /** Inside brackets or braces. */
  inFlow: boolean;
}

interface Frame {
  isList: boolean;
  /** The column of its keys or dashes; none inside brackets or braces. */
  indent: number | undefined;
  key?: string;
  keys: string[];
}

export interface Listener {
  key?(path: Path, key: string): void;
  value?(path: Path, value: string): void;
}

const QUOTED = String.raw`"(?:[^"\\]|\\.)*"|'(?:[^']|'')*'`;
const BLOCK_KEY = new RegExp(String.raw`^(${QUOTED}|[^\s#"'[{][^:#]*?)\s*:(?:\s+|$)`);
const FLOW_TOKEN = new RegExp(String.raw`#.*|[[\]{},:]|${QUOTED}|[^\s[\]{},:#](?:[^[\]{},:#]|:(?=[^\s[{]))*`, "g");
const ANCHOR = /^&\S+\s*/;

function unquoted(text: string): string {
  return text.trim().replace(/^(["'])(.*)\1$/, "$2");
}

class Scanner {
  private readonly frames: Frame[] = [];
  private lastScalar = "";
  /** Lines that are indented further than this continue a text. */
  private textIndent = Infinity;

  constructor(private readonly listener: Listener = {}) {}

  get inFlow(): boolean {
    return this.frames.length > 0 && this.frames.at(-1)?.indent === undefined;
  }

  get path(): Path {
    return this.frames.flatMap(({ isList, key }) => (isList ? ITEM : (key ?? [])));
  }

  line(line: string): void {
    const indent = line.search(/\S/);
    if (indent < 0 || indent > this.textIndent) return;
    this.textIndent = Infinity;
    if (this.inFlow) this.flow(line);
    else if (!/^(\s*#|---)/.test(line)) this.block(line, indent);
  }

  /** The place at the end of the last line. Nothing inside a comment or a text. */
  end(line: string): Place | undefined {
    if (/(^|\s)#/.test(line) || line.search(/\S|$/) > this.textIndent) return undefined;
    const startsEntry = !this.inFlow && /^\s*(-\s+)*$/.test(line);
    this.line(line);
    if (startsEntry) this.open(false, line.length);
    else if (!this.inFlow && !/:\s+$/.test(line)) return undefined;
    const top = this.frames.at(-1);
    const takesKey = top !== undefined && !top.isList && top.key === undefined;
    return { path: this.path, takesKey, keys: top?.keys ?? [], inFlow: this.inFlow };
  }

  private block(line: string, indent: number): void {
    let column = indent;
    for (const [dash] of line.slice(indent).matchAll(/-(\s+|$)/gy)) {
      this.open(true, column);
      column += dash.length;
    }
    const [head = "", key] = BLOCK_KEY.exec(line.slice(column)) ?? [];
    if (key !== undefined) this.name(this.open(false, column), key);
    const value = line.slice(column + head.length).replace(ANCHOR, "");
    if (/^[[{]/.test(value)) {
      this.flow(value);
    } else if (/^[^\s#]/.test(value)) {
      this.listener.value?.(this.path, unquoted(value.replace(/\s#.*/, "")));
      if (key !== undefined) this.textIndent = column;
    }
  }

  private flow(text: string): void {
    for (const [token] of text.matchAll(FLOW_TOKEN)) {
      const top = this.frames.at(-1);
      if (token === "{" || token === "[") this.frames.push({ isList: token === "[", indent: undefined, keys: [] });
      else if (!top || !this.inFlow || token.startsWith("#")) return;
      else if (token === "}" || token === "]") this.frames.pop();
      else if (token === ",") top.key = undefined;
      else if (token === ":") this.name(top, this.lastScalar);
      else if (top.isList || top.key !== undefined) this.listener.value?.(this.path, unquoted(token));
      else this.lastScalar = token;
    }
  }

  private name(frame: Frame, key: string): void {
    frame.key = undefined;
    this.listener.key?.(this.path, unquoted(key));
    frame.key = unquoted(key);
    frame.keys.push(frame.key);
  }

  /** Begins an entry of the block at this column. A list may stand in the column of its own key. */
  private open(isList: boolean, indent: number): Frame {
    const isClosed = (frame: Frame): boolean =>
      (frame.indent ?? 0) > indent || (frame.indent === indent && frame.isList && !isList);
    this.frames.length = this.frames.findLastIndex((frame) => !isClosed(frame)) + 1;
    const top = this.frames.at(-1);
    if (top?.indent === indent && top.isList === isList) return Object.assign(top, { key: undefined });
    const frame: Frame = { isList, indent, keys: [] };
    this.frames.push(frame);
    return frame;
  }
}

export function placeAfter(text: string): Place | undefined {
  const lines = text.split("\n");
  const last = lines.pop() ?? "";
  const scanner = new Scanner();
  for (const line of lines) scanner.line(line);
  return scanner.end(last);
}

/** Tells the listener of each key and each plain value. */
export function scan(text: string, listener: Listener): void {
  const scanner = new Scanner(listener);
  for (const line of text.split(/\r?\n/)) scanner.line(line);
}
