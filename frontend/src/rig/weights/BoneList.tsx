import { useMemo } from "react";
import { NO_PARENT, type Rig } from "../rig";
import type { Seams } from "../seams";

interface Props {
  rig: Rig;
  breakable: readonly number[];
  seams: Seams;
  chosen: number;
  onChoose(bone: number): void;
}

/** The breakable joints, each with preparation's verdict, and then any other that has a parent to break from. */
export function BoneList({ rig, breakable, seams, chosen, onChoose }: Props) {
  const stretching = useMemo(
    () => new Map(breakable.map((bone) => [bone, seams.stretching(bone).size])),
    [breakable, seams],
  );
  const rows = (wanted: boolean) =>
    rig.bones.map(({ name, parent }, bone) => {
      const count = stretching.get(bone);
      return (
        parent !== NO_PARENT &&
        (count !== undefined) === wanted && (
          <button
            key={name}
            type="button"
            className="row"
            aria-pressed={bone === chosen}
            onClick={() => onChoose(bone)}
          >
            <span className="grow" title={name}>
              {name}
            </span>
            {wanted && <span className={count ? "weights-bad" : "muted"}>{count ? `✕ ${count}` : "clean"}</span>}
          </button>
        )
      );
    });
  return (
    <nav className="weights-bones" aria-label="Bones">
      <h3>Breakable</h3>
      {rows(true)}
      <h3>Other bones</h3>
      {rows(false)}
    </nav>
  );
}
