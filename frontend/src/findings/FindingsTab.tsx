import "./findings.css";
import type { KeyboardEvent } from "react";
import { type Finding, MAX_OF_A_KIND } from "../api/findings";
import type { Space } from "../core/space";
import { useSignal, useViewer } from "../ui/hooks";
import { Count, Problem, useFocusOn, When } from "../ui/listing";
import { Notice, Paged, PeerName, Section } from "../ui/parts";
import { type Filtered, placeOf } from "./filter";
import { expandedKinds, filterText, findingsOf, type Group, isSelected } from "./findings";
import { KINDS } from "./kinds";

export function FindingCount() {
  const count = useSignal(findingsOf(useViewer()).fetched.answer).value?.length;
  return count ? <Count>{count}</Count> : null;
}

export function FindingsTab() {
  const viewer = useViewer();
  const findings = findingsOf(viewer);
  const { value: all, error } = useSignal(findings.fetched.answer);
  const { groups, unknown, away } = useSignal(findings.listed);
  if (!all) return error ? <Failure error={error} /> : <Notice title="Looking through the session…" />;
  if (all.length === 0) {
    return (
      <Notice title={viewer.isLive ? "Nothing stands out so far" : "Nothing stands out"}>
        No corrections, repeated refusals, stuck pawns, jumps in position or spikes in checks. Press <kbd>/</kbd> to
        search the records.
      </Notice>
    );
  }
  return (
    <>
      <Filter />
      <Problem>{error && `${error} This list may be out of date.`}</Problem>
      {unknown.length > 0 && (
        <p className="remark muted" role="status">
          No finding mentions {unknown.map((word) => `“${word}”`).join(" or ")}.
        </p>
      )}
      {away && (
        <p className="remark muted" role="status">
          None is right there. The nearest come first.
        </p>
      )}
      <div className="scroll findings">
        {groups.map((group) => (
          <KindSection key={group.kind} group={group} />
        ))}
        {groups.length === 0 && <Notice title="No finding matches">Try a place, a pawn or a kind alone.</Notice>}
      </div>
    </>
  );
}

function Failure({ error }: { error: string }) {
  const { fetched } = findingsOf(useViewer());
  return (
    <Notice title="The findings did not load">
      {error}{" "}
      <button type="button" className="link" onClick={() => void fetched.refresh()}>
        Try again
      </button>
    </Notice>
  );
}

function Filter() {
  const viewer = useViewer();
  const findings = findingsOf(viewer);
  const onKeyDown = ({ key, currentTarget }: KeyboardEvent<HTMLElement>): void => {
    if (key === "Enter") findings.step(1);
    if (key === "Enter" || key === "Escape") currentTarget.blur();
  };
  return (
    <div className="listing-bar">
      <input
        ref={useFocusOn<HTMLInputElement>(findings.wantsFocus)}
        type="search"
        aria-label="Filter the findings"
        placeholder="Who, what or where, in your own words"
        value={useSignal(filterText(viewer))}
        onChange={(event) => filterText(viewer).set(event.target.value)}
        onKeyDown={onKeyDown}
      />
    </div>
  );
}

function KindSection({ group: { kind, all, shown } }: { group: Group }) {
  const expanded = expandedKinds(useViewer());
  const isExpanded = useSignal(expanded).includes(kind);
  const toggle = () =>
    expanded.set(isExpanded ? expanded.get().filter((it) => it !== kind) : [...expanded.get(), kind]);
  const aside = (isExpanded || all.length > shown.length) && (
    <button type="button" className="link" aria-expanded={isExpanded} onClick={toggle}>
      {isExpanded ? "Show fewer" : `Show ${all.length < MAX_OF_A_KIND ? "all" : "the worst"} ${all.length}`}
    </button>
  );
  return (
    <Section title={KINDS[kind].heading} aside={aside}>
      <Paged items={shown}>{(finding) => <Row key={finding.rank} finding={finding} />}</Paged>
    </Section>
  );
}

function whereIs(finding: Finding, { words, away }: Filtered, space: Space): string | null {
  const gap = away?.get(finding);
  if (gap) return `${(gap.distance / space.cm(100)).toFixed(1)} m from ${gap.from}`;
  const place = placeOf(finding, words);
  return place ? `near ${place}` : finding.position && `at ${finding.position.map(Math.round).join(", ")}`;
}

function Row({ finding }: { finding: Finding }) {
  const viewer = useViewer();
  const selected = isSelected(finding, useSignal(viewer.selection));
  const { title, detail, record } = finding;
  const where = whereIs(finding, useSignal(findingsOf(viewer).listed), viewer.space);
  return (
    <button
      type="button"
      className="entry"
      aria-pressed={selected}
      title={[title, where, detail].filter(Boolean).join("\n")}
      onClick={() => findingsOf(viewer).open(finding)}
    >
      <span className="line">
        <span className="grow">{title}</span>
        <When tick={record.tick} />
      </span>
      <span className="line muted">
        <span className="grow">
          <span className="who">{record.entity}</span> {where}
        </span>
        <PeerName peer={record.peer} />
      </span>
      {selected && detail && <span className="detail">{detail}</span>}
    </button>
  );
}
