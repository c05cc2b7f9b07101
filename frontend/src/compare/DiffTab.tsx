import { useId } from "react";
import type { Difference } from "../api/diffs";
import type { Viewer } from "../core/viewer";
import { formatValue } from "../records/format";
import { useSignal, useViewer } from "../ui/hooks";
import { Notice, PeerName, Section } from "../ui/parts";
import { useInspectorFor } from "../workspace/openTab";
import { goToDifference, isChoosing } from "./actions";
import { DiffSummaryTables } from "./DiffSummaryTables";
import { compareAgain, diffOf } from "./diff";
import { itemsOf } from "./diffQuery";
import { ignoredFields, pairingOf, pairingProblem, tickOffset, tolerances } from "./pairing";
import { RunBadge } from "./RunBadge";
import { verdictOf } from "./verdict";

/** What the service calls the field when one side lacks the whole record. */
const WHOLE_RECORD = "record";

export function DiffTab() {
  const page = useViewer();
  const pairing = useSignal(pairingOf(page));
  const problem = useSignal(pairingProblem(page));
  const { diff } = useSignal(diffOf(page));
  useInspectorFor(() => true);
  if (!pairing) {
    return (
      <Notice title={problem ?? "Nothing is compared"}>
        Fork this session to try a change, or compare it with any other.
        <button type="button" className="button" onClick={() => isChoosing(page).set(true)}>
          Choose a session
        </button>
      </Notice>
    );
  }
  return (
    <div className="scroll diff">
      <Verdict other={pairing.other} />
      {diff?.first && <FirstDifference first={diff.first} />}
      <Options />
      {diff && <DiffSummaryTables summary={diff.summary} />}
    </div>
  );
}

function Verdict({ other }: { other: Viewer }) {
  const page = useViewer();
  const [a, b] = [useSignal(page.session), useSignal(other.session)];
  const { isLoading, diff, shared, error } = useSignal(diffOf(page));
  const hasLeeway = itemsOf(`${tolerances(page).get()} ${ignoredFields(page).get()}`).length > 0;
  const isLive = page.isLive || other.isLive;
  const waiting = isLoading ? "Comparing…" : "They are compared when both have ended.";
  const unlike = (["tickRate", "units", "up", "handed"] as const).filter((key) => a[key] !== b[key]);
  return (
    <div className="diff-verdict">
      <p role="status" className={diff ? "sentence" : error ? "failure" : "muted"}>
        {diff ? verdictOf(diff, a.units, hasLeeway) : (error ?? waiting)}
      </p>
      {shared && (
        <p className="muted">
          Only A's ticks {shared.from} to {shared.to} count, which both have.
        </p>
      )}
      {unlike.length > 0 && (
        <p className="status-interrupted">
          Ticks and numbers are compared as recorded, though{" "}
          {unlike.map((key) => `${key} is ${a[key]} in A and ${b[key]} in B`).join(", and ")}.
        </p>
      )}
      {(isLive || error) && (
        <button type="button" className="button" disabled={isLoading} onClick={() => compareAgain(page)}>
          {error ? "Try again" : "Compare what there is"}
        </button>
      )}
    </div>
  );
}

function FirstDifference({ first }: { first: Difference }) {
  const page = useViewer();
  const { tick, peer, entity, type, name, recordTick, field, left, right, onlyIn } = first;
  const show = (value: unknown, side: Difference["onlyIn"]): string => {
    if (onlyIn !== null && onlyIn !== side) return field === WHOLE_RECORD ? "has no such record" : "has no such field";
    if (field === WHOLE_RECORD) return "has it";
    // A difference may lie in the last digits.
    return formatValue(left) === formatValue(right) ? JSON.stringify(value) : formatValue(value);
  };
  return (
    <Section title="First difference">
      <button
        type="button"
        className="entry first-difference"
        title="Go there"
        onClick={() => goToDifference(page, first)}
      >
        <span>
          <span className="link">tick {tick}</span> · {entity && `${entity} · `}
          <PeerName peer={peer} /> · {type} {name}
          {recordTick !== tick && ` from tick ${recordTick}`}
        </span>
        {field !== WHOLE_RECORD && <code>{field}</code>}
        <span>
          <RunBadge run="A" /> {show(left, "left")}
        </span>
        <span>
          <RunBadge run="B" /> {show(right, "right")}
        </span>
      </button>
    </Section>
  );
}

function Options() {
  const page = useViewer();
  const [tolerance, ignored, offset] = [tolerances(page), ignoredFields(page), tickOffset(page)];
  const { error } = useSignal(diffOf(page));
  const isSet = Boolean(error || tolerance.get() || ignored.get() || offset.get());
  const setOffset = (typed: string): void => {
    if (Number.isSafeInteger(Number(typed))) offset.set(Number(typed));
  };
  return (
    <Section foldable startsFolded={!isSet} title="Tolerance, ignored fields and offset">
      <div className="form">
        <Option
          label="Tolerance"
          hint="0.01, position=0.5"
          value={useSignal(tolerance)}
          onSet={(typed) => tolerance.set(typed)}
        />
        <Option
          label="Ignore"
          hint="pose, type=check"
          value={useSignal(ignored)}
          onSet={(typed) => ignored.set(typed)}
        />
        <Option
          label="Tick offset"
          type="number"
          hint="B's tick minus A's"
          value={String(useSignal(offset) || "")}
          onSet={setOffset}
        />
      </div>
    </Section>
  );
}

interface OptionProps {
  label: string;
  hint: string;
  type?: "number";
  value: string;
  onSet(typed: string): void;
}

/** It takes effect on Enter or on leaving it, as a diff of long sessions is not cheap. */
function Option({ label, hint, type, value, onSet }: OptionProps) {
  const id = useId();
  const commit = (field: HTMLInputElement): void => {
    if (field.reportValidity()) onSet(field.value.trim());
  };
  return (
    <>
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        type={type}
        ref={(field) => {
          if (field && field !== document.activeElement) field.value = value;
        }}
        placeholder={hint}
        autoComplete="off"
        spellCheck={false}
        onBlur={({ currentTarget }) => currentTarget.checkValidity() && commit(currentTarget)}
        onKeyDown={({ key, currentTarget }) => key === "Enter" && commit(currentTarget)}
      />
    </>
  );
}
