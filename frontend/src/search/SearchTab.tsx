import "./search.css";
import { fieldsOf } from "../core/contents";
import { lengthOf } from "../core/range";
import { useSignal, useViewer } from "../ui/hooks";
import { IconButton } from "../ui/Icon";
import { Count, Problem, When } from "../ui/listing";
import { Notice, PeerName, Section } from "../ui/parts";
import { VirtualList } from "../ui/VirtualList";
import { doubtAbout } from "./completion";
import { examplesFor } from "./examples";
import type { Listed } from "./matchList";
import type { Mistake } from "./query";
import { SearchBox } from "./SearchBox";
import { MAX_MATCHES, type Progress, queryOf, searchOf } from "./search";

const ROW_HEIGHT = 42;
const COMPACT = new Intl.NumberFormat("en", { notation: "compact" });

export function SearchProgress() {
  const { items } = useSignal(searchOf(useViewer()).progress);
  return items.length > 0 ? <Count>{COMPACT.format(items.length)}</Count> : null;
}

export function SearchTab() {
  const progress = useSignal(searchOf(useViewer()).progress);
  const { status, mistake } = progress;
  return (
    <>
      <SearchBox />
      {mistake && <MistakeInPlace mistake={mistake} />}
      {status === "idle" || mistake?.term ? <Examples /> : <Results progress={progress} />}
    </>
  );
}

function MistakeInPlace({ mistake: { term, cause } }: { mistake: Mistake }) {
  const query = useSignal(queryOf(useViewer()));
  return (
    <Problem>
      {term && (
        <code className="mistaken">
          {query.slice(0, term.start)}
          <mark>{term.text}</mark>
          {query.slice(term.start + term.text.length)}
        </code>
      )}
      {cause}
    </Problem>
  );
}

function Examples() {
  const viewer = useViewer();
  const examples = examplesFor(useSignal(fieldsOf(viewer)).value ?? []);
  return (
    <div className="scroll search-help">
      {examples.length > 0 && (
        <Section title="Examples">
          {examples.map(({ title, query }) => (
            <button key={query} type="button" className="entry" onClick={() => queryOf(viewer).set(query)}>
              {title}
              <code>{query}</code>
            </button>
          ))}
        </Section>
      )}
      <p className="muted">
        Type a field or a value, and Tab completes it. Every condition must hold. They compare with{" "}
        <code>{"= != < <= > >="}</code> or <code>~</code> (contains).
      </p>
    </div>
  );
}

function Results({ progress }: { progress: Progress }) {
  const viewer = useViewer();
  const search = searchOf(viewer);
  const chosen = useSignal(search.chosen);
  const fields = useSignal(fieldsOf(viewer)).value;
  const { items, status } = progress;
  if (status === "done" && items.length === 0) {
    const doubt = fields && doubtAbout(queryOf(viewer).get(), fields);
    return <Notice title="Nothing matches">{doubt ?? "Try fewer conditions."}</Notice>;
  }
  const count = `${items.length.toLocaleString("en")} ${items.length === 1 ? "match" : "matches"}`;
  return (
    <>
      <div className="search-status">
        <span className="grow" role="status">
          {chosen >= 0 && `${(chosen + 1).toLocaleString("en")} of `}
          {count}
        </span>
        <IconButton icon="back" label="Previous match" shortcut="Ctrl+Shift+G" onClick={() => search.step(-1)} />
        <IconButton icon="forward" label="Next match" shortcut="Ctrl+G" onClick={() => search.step(1)} />
      </div>
      {status !== "done" && <Unfinished progress={progress} />}
      <VirtualList
        label="Matches"
        items={items}
        rowHeight={ROW_HEIGHT}
        selected={chosen}
        onChoose={(_, index) => search.choose(index)}
      >
        {(item) => <MatchRow item={item} />}
      </VirtualList>
    </>
  );
}

function Unfinished({ progress: { status, searchedTo, items } }: { progress: Progress }) {
  const viewer = useViewer();
  const search = searchOf(viewer);
  const { bounds } = viewer;
  const share = searchedTo === undefined ? 0 : lengthOf({ ...bounds, to: searchedTo }) / lengthOf(bounds);
  const searching = status === "searching";
  // Keeping up with a live session is not worth a bar that comes and goes.
  if (searching && viewer.isLive && share > 0.9) return null;
  return (
    <div className="search-status">
      <progress aria-label="Searched" value={share} />
      <span className="muted">{Math.floor(100 * share)}%</span>
      {items.length >= MAX_MATCHES ? (
        "Add a condition to see the rest"
      ) : (
        <button type="button" className="button" onClick={() => (searching ? search.stop() : void search.goOn())}>
          {searching ? "Stop" : "Go on"}
        </button>
      )}
    </div>
  );
}

function MatchRow({ item }: { item: Listed }) {
  const { record, values } = item.match;
  const about = [record.type === "state" ? null : record.entity, values].filter(Boolean).join(" · ");
  return (
    <span className="entry" title={item.label}>
      <span className="line">
        <span className="grow">
          {item.title} {item.title !== record.type && <span className="muted">{record.type}</span>}
        </span>
        <When tick={item.tick} endTick={item.endTick} />
      </span>
      <span className="line muted">
        <span className="grow">{about}</span>
        <PeerName peer={record.peer} />
      </span>
    </span>
  );
}
