import {
  acceptCompletion,
  autocompletion,
  type CompletionContext,
  type CompletionResult,
  closeBrackets,
  closeBracketsKeymap,
} from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { bracketMatching, foldGutter, foldKeymap, type IndentContext, indentService } from "@codemirror/language";
import { highlightSelectionMatches, searchKeymap } from "@codemirror/search";
import { EditorState } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  hoverTooltip,
  keymap,
  lineNumbers,
  type Tooltip,
} from "@codemirror/view";
import type { ScenarioError } from "../api/scenarios";
import { Signal } from "../core/signal";
import { errorMark, rangeOf, showError } from "./errorMark";
import type { Help } from "./schema";
import { helpAt, type Knowledge, suggest } from "./suggest";
import { theme } from "./theme";

/** CodeMirror, set up for scenarios. */
export class CodeView {
  readonly text: Signal<string>;
  known: Knowledge = { schema: {}, assets: [] };
  /** Put this in the page. */
  readonly element = document.createElement("div");
  private readonly view: EditorView;

  constructor(doc: string) {
    this.text = new Signal(doc);
    // In a document CodeMirror adds a <style>, which the content security policy refuses. A shadow root adopts sheets.
    const root = this.element.attachShadow({ mode: "open" });
    this.view = new EditorView({
      root,
      parent: root,
      state: EditorState.create({
        doc,
        extensions: [
          [lineNumbers(), foldGutter(), highlightActiveLine(), highlightSpecialChars(), highlightSelectionMatches()],
          [yaml(), history(), bracketMatching(), closeBrackets(), EditorView.lineWrapping, errorMark, theme],
          indentService.of(indentUnderKey),
          autocompletion({
            override: [(context) => this.complete(context)],
            activateOnCompletion: ({ type }) => type === "property",
            icons: false,
          }),
          EditorView.domEventHandlers({ beforeinput: typeOverSelection }),
          hoverTooltip((_, position) => this.hover(position), { hideOnChange: true }),
          keymap.of([
            // The page runs the scenario on this key.
            { key: "Mod-Enter", run: () => true },
            { key: "Tab", run: acceptCompletion },
            ...[closeBracketsKeymap, defaultKeymap, historyKeymap, searchKeymap, foldKeymap, indentWithTab].flat(),
          ]),
          EditorView.contentAttributes.of({ "aria-label": "Scenario" }),
          EditorView.updateListener.of(({ docChanged, state }) => docChanged && this.text.set(state.doc.toString())),
        ],
      }),
    });
  }

  /** One undo brings the old text back. */
  replace(text: string): void {
    this.view.dispatch({
      changes: { from: 0, to: this.view.state.doc.length, insert: text },
      selection: { anchor: 0 },
      effects: showError.of(undefined),
      annotations: isolateHistory.of("full"),
      scrollIntoView: true,
    });
    this.focus();
  }

  insert(text: string): void {
    this.view.dispatch(this.view.state.replaceSelection(text), { scrollIntoView: true });
    this.focus();
  }

  mark(error: ScenarioError | undefined): void {
    this.view.dispatch({ effects: showError.of(error) });
  }

  goTo(error: ScenarioError): void {
    const { from, to } = rangeOf(error, this.view.state.doc);
    this.view.dispatch({
      selection: { anchor: from, head: to },
      effects: EditorView.scrollIntoView(from, { y: "center" }),
    });
    this.focus();
  }

  focus(): void {
    this.view.focus();
  }

  destroy(): void {
    this.view.destroy();
  }

  private complete({ state, pos, explicit }: CompletionContext): CompletionResult | null {
    const { from, options } = suggest(state.doc.toString(), pos, this.known);
    // Unasked, it offers keys only once a word has begun, or Enter could never add a line.
    const offered = options.filter(({ isKey }) => explicit || from < pos || !isKey);
    return {
      from,
      validFor: from < pos ? /^\w[\w./-]*$/ : undefined,
      options: offered.map(({ label, insert, isKey, isRequired, help }) => ({
        label,
        apply: insert,
        type: isKey ? "property" : "constant",
        detail: isRequired ? "required" : undefined,
        boost: isRequired ? 1 : 0,
        info: help && (() => helpElement(help)),
      })),
    };
  }

  private hover(position: number): Tooltip | null {
    const found = helpAt(this.text.get(), position, this.known.schema);
    return found
      ? { pos: found.from, end: found.to, above: true, create: () => ({ dom: helpElement(found.help) }) }
      : null;
  }
}

/** Left to itself, Chromium keeps the old text's colour in a style attribute, which the content security policy refuses. */
function typeOverSelection({ inputType, data }: InputEvent, view: EditorView): boolean {
  if (inputType !== "insertText" || data === null) return false;
  // The view reads the selection on this event, which a busy browser sends only after the input.
  document.dispatchEvent(new Event("selectionchange"));
  const { from, to } = view.state.selection.main;
  if (from === to) return false;
  const typed = view.state.update(view.state.replaceSelection(data), { userEvent: "input.type", scrollIntoView: true });
  // Such a handler puts brackets round the selection.
  const isHandled = view.state
    .facet(EditorView.inputHandler)
    .some((handler) => handler(view, from, to, data, () => typed));
  if (!isHandled) view.dispatch(typed);
  return true;
}

/** The parser cannot know that a key's value will be a block until its first line is there. */
function indentUnderKey(context: IndentContext, position: number): number | undefined {
  const [, lead] = /^([ -]*)[^\s#[{][^#[{]*:\s*$/.exec(context.lineAt(position, -1).text) ?? [];
  return lead !== undefined && context.simulatedBreak === position ? lead.length + context.unit : undefined;
}

function helpElement({ description, facts }: Help): HTMLElement {
  const element = Object.assign(document.createElement("div"), { className: "cm-help", role: "tooltip" });
  for (const textContent of [description, facts]) {
    element.append(Object.assign(document.createElement("div"), { textContent }));
  }
  return element;
}
