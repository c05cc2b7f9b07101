import "./play.css";
import { type FormEvent, useCallback, useState } from "react";
import { explain } from "../api/http";
import { getSource, startGame } from "../api/scenarios";
import { SessionOptions } from "../editor/SessionOptions";
import { useValidation } from "../editor/useValidation";
import { Dialog } from "../ui/Dialog";
import { navigate } from "../ui/router";
import { hasSettled, usePolled } from "../ui/usePolled";
import { usePageAction } from "../workspace/pageActions";
import { ARENA } from "./arena";

const LINK = [
  { key: "latencyMs", label: "Latency", unit: "ms each way", initial: 50, max: 10_000, perUnit: 1 },
  { key: "jitterMs", label: "Jitter", unit: "ms more, at most", initial: 0, max: 10_000, perUnit: 1 },
  { key: "loss", label: "Loss", unit: "% of packets", initial: 0, max: 100, perUnit: 100 },
] as const;

/** Beside the ids of sessions, which have no spaces. */
const GIVEN = "the given one";
const BUILT_IN = "the arena";

interface Props {
  /** The scenario to offer first, as text or as a session's id. Without either, it is the arena. */
  text?: string;
  session?: string;
}

export function PlayButton(props: Props) {
  const [isOpen, setOpen] = useState(false);
  usePageAction("Play a pawn…", () => setOpen(true));
  return (
    <>
      <button type="button" className="button" onClick={() => setOpen(true)}>
        Play a pawn…
      </button>
      {isOpen && (
        <Dialog title="Play a pawn" width={440} onClose={() => setOpen(false)}>
          <PlayForm {...props} />
        </Dialog>
      )}
    </>
  );
}

function useScenario(choice: string, given: string | undefined) {
  const load = useCallback(
    async (signal: AbortSignal) => {
      if (choice === GIVEN || choice === BUILT_IN) {
        return { choice, text: choice === GIVEN ? (given ?? "") : ARENA, overrides: [] };
      }
      const { overrides, text } = await getSource(choice, signal);
      return { choice, text, overrides };
    },
    [choice, given],
  );
  const { value, error } = usePolled(load, hasSettled);
  const source = value?.choice === choice ? value : undefined;
  const checked = useValidation(source?.text);
  const isChecked = source !== undefined && checked.text === source.text;
  const pawns = isChecked ? checked.scenario?.pawns : undefined;
  const wrong = checked.error?.message ?? checked.trouble ?? (pawns?.length === 0 ? "It has no pawn to play." : "");
  return { source, pawns, trouble: error === undefined ? (isChecked ? wrong : "") : explain(error) };
}

function PlayForm({ text, session }: Props) {
  const [choice, setChoice] = useState(text === undefined ? (session ?? BUILT_IN) : GIVEN);
  const [refusal, setRefusal] = useState("");
  const [isStarting, setStarting] = useState(false);
  const { source, pawns, trouble } = useScenario(choice, text);
  const start = (event: FormEvent<HTMLFormElement>): void => {
    event.preventDefault();
    if (!source) return;
    setStarting(true);
    startGame(source.text, parametersOf(new FormData(event.currentTarget), source.overrides))
      .then(({ id }) => navigate(`/sessions/${id}`))
      .catch((error: unknown) => setRefusal(explain(error)))
      .finally(() => setStarting(false));
  };
  return (
    <form className="play-form" onSubmit={start}>
      <label>
        Scenario
        <select data-autofocus value={choice} onChange={({ target }) => setChoice(target.value)}>
          {text !== undefined && <option value={GIVEN}>The one in the editor</option>}
          <option value={BUILT_IN}>The arena, with bots</option>
          <SessionOptions />
        </select>
      </label>
      <label>
        Pawn
        <select name="pawn" key={choice}>
          {pawns?.map((pawn) => (
            <option key={pawn} value={pawn}>
              {pawn}
            </option>
          ))}
        </select>
      </label>
      {LINK.map(({ key, label, unit, initial, max }) => (
        <label key={key}>
          {label}
          <span>
            <input name={key} type="number" min={0} max={max} step="any" defaultValue={initial} />
            <span className="muted">{unit}</span>
          </span>
        </label>
      ))}
      <p className="muted">A figure that you leave empty stays as the scenario has it.</p>
      <footer>
        <span role="alert">{trouble || refusal}</span>
        <button type="submit" className="button primary" disabled={!pawns?.length || isStarting}>
          Play
        </button>
      </footer>
    </form>
  );
}

function parametersOf(form: FormData, overrides: readonly string[]): URLSearchParams {
  const parameters = new URLSearchParams({ pawn: String(form.get("pawn")) });
  for (const { key, perUnit } of LINK) {
    // Dividing 1.1 by 100 leaves a tail of digits, which the saved scenario would show.
    if (form.get(key)) parameters.set(key, (Number(form.get(key)) / perUnit).toPrecision(12));
  }
  for (const override of overrides) parameters.append("set", override);
  return parameters;
}
