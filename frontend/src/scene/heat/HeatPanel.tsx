import "./heat.css";
import type { HeatCell } from "../../api/heat";
import { entitiesOf, peersOf } from "../../core/cast";
import { formatValue, plural } from "../../records/format";
import { NO_ENTITY, RECORD_TYPES } from "../../records/types";
import { termsOf } from "../../search/query";
import { useRecords, useSignal, useViewer } from "../../ui/hooks";
import { Section } from "../../ui/parts";
import { useInspectorFor } from "../../workspace/openTab";
import { framePlaces } from "../camera/framing";
import { type Heat, heat } from "./heat";
import { placeOf } from "./heatTool";
import { CELL_SIZES_CM, HEAT_PRESETS, type HeatQuery, heatQuery, showHeatMap, suits } from "./query";

const LISTED_CELLS = 20;

export function HeatPanel() {
  const viewer = useViewer();
  const query = useSignal(heatQuery(viewer));
  const map = useSignal(heat(viewer));
  useInspectorFor(() => true);
  const remove = (
    <button type="button" className="link" onClick={() => heatQuery(viewer).set(null)}>
      Remove
    </button>
  );
  return (
    <div className="scroll">
      <Section title="Heat map" aside={query && remove}>
        <div className="wrapped heat-presets">
          {Object.entries(HEAT_PRESETS)
            .filter(([, preset]) => suits(viewer, preset("")))
            .map(([name, preset]) => (
              <button
                key={name}
                type="button"
                className="button"
                onClick={() => showHeatMap(viewer, preset(viewer.peer.get()))}
              >
                {name}
              </button>
            ))}
        </div>
        {query ? <QueryForm query={query} /> : <p className="muted">Choose what to map, then narrow it as you like.</p>}
      </Section>
      {map && <Places map={map} />}
    </div>
  );
}

function QueryForm({ query }: { query: HeatQuery }) {
  const viewer = useRecords();
  const where = query.where.join(" ");
  const change = (what: Partial<HeatQuery>): void => heatQuery(viewer).set({ ...query, ...what });
  const entities = entitiesOf(viewer).filter((entity) => entity !== NO_ENTITY);
  const apply = ({ value }: HTMLInputElement): void => {
    if (value !== where) change({ where: termsOf(value).map(({ text }) => text.trim()) });
  };
  return (
    <div className="form">
      <span>Records</span>
      <div className="fields-in-a-row">
        <Menu what="type" options={RECORD_TYPES} value={query.type} onChange={(type) => change({ type })} />
        <Menu what="peer" options={peersOf(viewer)} value={query.peer} onChange={(peer) => change({ peer })} />
        <Menu what="entity" options={entities} value={query.entity} onChange={(entity) => change({ entity })} />
      </div>
      <span>Where</span>
      <input
        key={where}
        aria-label="Where"
        placeholder="name=correction fields.error>10"
        spellCheck={false}
        defaultValue={where}
        onBlur={({ target }) => apply(target)}
        onKeyDown={({ key, currentTarget }) => key === "Enter" && apply(currentTarget)}
      />
      <span>Cell</span>
      <select
        aria-label="Cell size"
        value={query.cellCm}
        onChange={({ target }) => change({ cellCm: CELL_SIZES_CM[target.selectedIndex] })}
      >
        {CELL_SIZES_CM.map((size) => (
          <option key={size} value={size}>
            {size / 100} m
          </option>
        ))}
      </select>
    </div>
  );
}

interface MenuProps<T> {
  what: string;
  options: readonly T[];
  value: T | "";
  onChange(value: T | ""): void;
}

function Menu<T extends string>({ what, options, value, onChange }: MenuProps<T>) {
  const all = [...new Set<T | "">(["", ...options, value])];
  return (
    <select
      aria-label={`Records' ${what}`}
      value={value}
      onChange={({ target }) => onChange(all[target.selectedIndex] ?? "")}
    >
      {all.map((option) => (
        <option key={option} value={option}>
          {option || `Any ${what}`}
        </option>
      ))}
    </select>
  );
}

function Places({ map }: { map: Heat }) {
  const range = useSignal(useViewer().range);
  const scope = range ? `ticks ${range.from} to ${range.to}` : "the whole session";
  return (
    <Section title="Fullest cells" aside={<span className="muted">in {scope}</span>}>
      <p className={map.failure ? "failure" : "muted"} role="status">
        {summaryOf(map)}
      </p>
      {map.cells.slice(0, LISTED_CELLS).map((cell) => (
        <Place key={String(cell.index)} cell={cell} size={map.size} />
      ))}
    </Section>
  );
}

function summaryOf({ status, failure, placed, unplaced, cells, reached }: Heat): string {
  const counted = `${plural(placed, "record")} in ${plural(cells.length, "cell")}`;
  const lost = unplaced > 0 ? `; ${unplaced.toLocaleString("en")} more had no place` : "";
  if (status === "failed") return `The map could not be made: ${failure}`;
  if (status === "counting") return reached === undefined ? "Counting…" : `Counting… ${counted} up to tick ${reached}`;
  if (status === "partial") return `Partial: ${counted} up to tick ${reached}. Choose larger cells.`;
  return placed + unplaced === 0 ? "No record matches. Try another type, peer or range." : `${counted}${lost}.`;
}

/** A click goes to the first time that it happened there. */
function Place({ cell, size }: { cell: HeatCell; size: number }) {
  const viewer = useViewer();
  const place = placeOf(viewer.space, cell, size).toArray();
  const open = (): void => {
    viewer.peer.set(cell.peer);
    if (cell.entity) viewer.entity.set(cell.entity);
    viewer.goTo(cell.tick);
    framePlaces(viewer, [place]);
  };
  return (
    <button type="button" className="row" onClick={open}>
      <strong className="heat-count">×{cell.count.toLocaleString("en")}</strong>
      <span className="grow">{formatValue(place.map((part) => Number(part.toFixed(1))))}</span>
      <span className="muted">
        first at {cell.tick}
        {cell.entity && `, ${cell.entity}`}
      </span>
    </button>
  );
}
