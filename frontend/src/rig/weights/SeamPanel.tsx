import { useState } from "react";
import { Swatch } from "../../ui/parts";
import { HARD_COLOR, MARK_BOX, MARK_STROKE, MARKS, SOFT_COLOR } from "./marks";
import type { Preview } from "./preview";

/** An edge that grows by no more than this share has not stretched. */
const TOLERATED_GROWTH = 0.01;

export function Legend({ preview }: { preview: Preview }) {
  const soft = preview.blended.filter(Boolean).length;
  const percent = (100 * preview.growth).toLocaleString("en", { maximumFractionDigits: 1 });
  const stretches = preview.growth > TOLERATED_GROWTH;
  return (
    <>
      <table className="weights-legend">
        <tbody>
          <tr>
            <th scope="row">
              <Swatch color={SOFT_COLOR} /> Soft: blended
            </th>
            <td className="number">{soft}</td>
          </tr>
          <tr>
            <th scope="row">
              <Swatch color={HARD_COLOR} /> Hard: one bone
            </th>
            <td className="number">{preview.lod.vertexCount - soft}</td>
          </tr>
          {MARKS.map(({ label, color, path, of }) => (
            <tr key={label}>
              <th scope="row">
                <svg viewBox={`0 0 ${MARK_BOX} ${MARK_BOX}`} aria-hidden>
                  <path d={path} fill="none" stroke={color} strokeWidth={MARK_STROKE} />
                </svg>{" "}
                {label}
              </th>
              <td className="number">{of(preview).size}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className={stretches ? "weights-bad" : undefined}>
        {stretches ? `The worst edge grows by ${percent}%.` : "No edge grows by more than 1%."}
      </p>
    </>
  );
}

interface Props {
  preview: Preview;
  /** The seam as preparation found it. */
  found: ReadonlySet<number>;
  onToggle(vertices: readonly number[]): void;
  onChange(seam: ReadonlySet<number>): void;
}

/** The ways of correcting a seam that need no pointer. */
export function SeamButtons({ preview, found, onToggle, onChange }: Props) {
  const { seam, stretching, added, removed, lod } = preview;
  const [typed, setTyped] = useState("");
  const vertex = /^\d+$/.test(typed) && Number(typed) < lod.vertexCount ? Number(typed) : undefined;
  const mendable = [...stretching].filter((it) => !seam.has(it));
  return (
    <>
      <p className="muted">Click a vertex to add it to the seam or to remove it. Drag to orbit.</p>
      <form
        className="weights-line"
        onSubmit={(event) => {
          event.preventDefault();
          if (vertex !== undefined) onToggle([vertex]);
        }}
      >
        <input
          className="grow"
          aria-label="Vertex"
          placeholder={`Vertex 0 to ${lod.vertexCount - 1}`}
          value={typed}
          onChange={(event) => setTyped(event.target.value.trim())}
        />
        <button type="submit" className="button" disabled={vertex === undefined}>
          {vertex !== undefined && seam.has(vertex) ? "Remove" : "Add"}
        </button>
      </form>
      <div className="weights-line">
        <button type="button" className="button" disabled={mendable.length === 0} onClick={() => onToggle(mendable)}>
          Add what stretches
        </button>
        <button
          type="button"
          className="button"
          disabled={added.size + removed.size === 0}
          onClick={() => onChange(found)}
        >
          Reset seam
        </button>
      </div>
    </>
  );
}
