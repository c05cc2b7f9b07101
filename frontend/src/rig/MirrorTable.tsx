import { Fragment, useState } from "react";
import type { Matrix4 } from "three";
import { Paged } from "../ui/parts";
import { blendClips } from "./evaluate";
import { mirrorTransform } from "./mirror";
import type { Pose } from "./pose";
import { AXES, type Bone, entry, type Rig } from "./rig";

const ROWS = [...AXES, "origin"] as const;

interface Props {
  rig: Rig;
  pose: Pose;
}

/** Each bone's source and flip axis. Choosing a bone shows its transform before and after mirroring. */
export function MirrorTable({ rig, pose }: Props) {
  const [chosen, setChosen] = useState<Bone>();
  return (
    <details className="mirror-table">
      <summary className="row">
        <span className="grow">Mirror table</span>
        <span className="muted">mirror axis {rig.mirrorAxis}</span>
      </summary>
      <div className="mirror-bone muted">
        <span>bone</span>
        <span>source</span>
        <span>flip</span>
      </div>
      <Paged items={rig.bones}>
        {(bone) => (
          <Fragment key={bone.name}>
            <button
              type="button"
              className="row mirror-bone"
              aria-pressed={bone === chosen}
              onClick={() => setChosen(bone === chosen ? undefined : bone)}
            >
              <span className="clip">{bone.name}</span>
              <span className="clip">
                {entry(rig.bones, bone.source) === bone ? "itself" : entry(rig.bones, bone.source).name}
              </span>
              <span>{bone.flipAxis}</span>
            </button>
            {bone === chosen && <Working rig={rig} pose={pose} bone={bone} />}
          </Fragment>
        )}
      </Paged>
    </details>
  );
}

/** The source's matrix beside the one that the bone receives, in rig space, with the negated entries lit. */
function Working({ rig, pose, bone }: Props & { bone: Bone }) {
  const before = entry(blendClips(rig, pose.clips), bone.source);
  const after = mirrorTransform(before, rig.mirrorAxis, bone.flipAxis);
  return (
    <table className="mirror-working">
      <thead>
        <tr>
          <td />
          <th colSpan={3}>{entry(rig.bones, bone.source).name} before</th>
          <th colSpan={3}>
            {bone.name} {pose.mirrored ? "after" : "if mirrored"}
          </th>
        </tr>
      </thead>
      <tbody>
        {ROWS.map((label, row) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            {AXES.map((axis, column) => (
              <td key={axis}>{cell(before, row, column)}</td>
            ))}
            {AXES.map((axis, column) => (
              <td
                key={axis}
                className={(axis === rig.mirrorAxis) !== (label === bone.flipAxis) ? "negated" : undefined}
              >
                {cell(after, row, column)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** three.js keeps each axis, and then the origin, in four elements that follow each other. */
function cell(transform: Matrix4, row: number, column: number): string {
  const decimals = ROWS[row] === "origin" ? 1 : 2;
  // Rounding first keeps "-0.00" out.
  return Number(entry(transform.elements, 4 * row + column).toFixed(decimals)).toFixed(decimals);
}
