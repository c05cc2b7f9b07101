import { type Extension, StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, WidgetType } from "@codemirror/view";
import type { ScenarioError } from "../api/scenarios";

export const showError = StateEffect.define<ScenarioError | undefined>();

/** The word that the message quotes, or else its whole line. An error in another file goes where that is named. */
export function rangeOf({ line, message }: ScenarioError, doc: Text): { from: number; to: number } {
  const [, file = ""] = /^(.+?), line \d+: /.exec(message) ?? [];
  const { from, text } =
    line === null ? doc.lineAt(Math.max(0, doc.toString().indexOf(file))) : doc.line(Math.min(line, doc.lines));
  const [, word = ""] = /(?:unknown [\w ]+|found|no file) '([^']+)'/.exec(message) ?? [];
  const literal = word.replace(/\W/g, "\\$&");
  const at = word ? text.search(new RegExp(`(?<![\\w.])${literal}(?![\\w.])`)) : -1;
  if (at >= 0) return { from: from + at, to: from + at + word.length };
  return { from: from + text.search(/\S|$/), to: from + text.length };
}

class Message extends WidgetType {
  constructor(private readonly text: string) {
    super();
  }

  override eq(other: Message): boolean {
    return other.text === this.text;
  }

  toDOM(): HTMLElement {
    return Object.assign(document.createElement("div"), {
      className: "cm-error-message",
      textContent: `✗ ${this.text}`,
    });
  }
}

function decorate(error: ScenarioError, doc: Text): DecorationSet {
  const { from, to } = rangeOf(error, doc);
  const below = Decoration.widget({ widget: new Message(error.message), block: true, side: 1 }).range(
    doc.lineAt(to).to,
  );
  return Decoration.set(from < to ? [Decoration.mark({ class: "cm-error" }).range(from, to), below] : [below]);
}

/** Underlines the scenario's error, and puts the service's message under its line. */
export const errorMark: Extension = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, transaction) {
    const shown = transaction.effects.findLast((effect) => effect.is(showError));
    if (!shown) return marks.map(transaction.changes);
    return shown.value ? decorate(shown.value, transaction.newDoc) : Decoration.none;
  },
  provide: (field) => EditorView.decorations.from(field),
});
