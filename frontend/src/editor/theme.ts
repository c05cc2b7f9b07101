import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const PROSE = '12px/1.45 "Inter Variable", system-ui, sans-serif';
const CODE = "ui-monospace, Consolas, monospace";

// The page's style sheets do not reach into the editor's shadow root, but their variables do.
const RULES = {
  "&": { height: "100%", fontSize: "13px" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: CODE, lineHeight: "1.6", scrollbarWidth: "thin" },
  ".cm-content": { padding: "8px 0 30vh", caretColor: "var(--text)" },
  ".cm-gutters": { border: "none", background: "var(--background)", color: "var(--muted)", paddingLeft: "8px" },
  ".cm-activeLine, .cm-activeLineGutter": { background: "#ffffff08" },
  "&.cm-focused .cm-matchingBracket, .cm-selectionMatch": { background: "var(--accent-wash)" },
  ".cm-foldPlaceholder": { border: "none", background: "var(--raised)", color: "var(--muted)" },
  ".cm-panels": { background: "var(--panel)", color: "var(--text)", font: PROSE },
  ".cm-tooltip": { border: "1px solid #39414f", borderRadius: "5px", background: "var(--raised)" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul": { fontFamily: CODE, maxHeight: "20em", scrollbarWidth: "thin" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li": { padding: "2px 8px" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li[aria-selected]": { background: "var(--accent-wash)" },
  ".cm-completionMatchedText": { color: "var(--accent)", textDecoration: "none" },
  ".cm-completionDetail": { color: "var(--muted)", font: PROSE },
  ".cm-tooltip.cm-completionInfo": { padding: "0" },
  ".cm-help": { maxWidth: "380px", padding: "6px 10px", font: PROSE },
  ".cm-help > :last-child": { marginTop: "2px", color: "var(--muted)" },
  ".cm-error": { textDecoration: "underline wavy var(--bad)", textUnderlineOffset: "3px" },
  ".cm-error-message": {
    padding: "3px 8px",
    borderLeft: "2px solid var(--bad)",
    background: "#ff6b6b14",
    color: "var(--bad)",
    font: PROSE,
    whiteSpace: "normal",
  },
};

export const theme: Extension = [
  EditorView.theme(RULES, { dark: true }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.propertyName, color: "var(--accent)" },
      { tag: tags.string, color: "var(--good)" },
      { tag: tags.labelName, color: "var(--warning)" },
      { tag: [tags.comment, tags.punctuation], color: "var(--muted)" },
    ]),
  ),
];
