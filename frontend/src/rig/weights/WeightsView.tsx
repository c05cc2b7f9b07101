import "./weights.css";
import { useMemo, useState } from "react";
import { Vector3 } from "three";
import { Dialog } from "../../ui/Dialog";
import { Choice } from "../../ui/parts";
import { restingBones, restingHeight } from "../evaluate";
import { entry, NO_PARENT, type Rig, type SeamCorrection, type Skin } from "../rig";
import { seamsOf } from "../seams";
import { BoneList } from "./BoneList";
import { copiesOf, previewBreak, type Trial } from "./preview";
import { Legend, SeamButtons } from "./SeamPanel";
import { seamsText, withSeam } from "./seamsFile";
import { type Corrections, useCorrections } from "./useCorrections";
import { WeightsCanvas } from "./WeightsCanvas";

const WIDTH = 1120;
const FIRST_DISTANCE = 30;
const MAX_DISTANCE = 100;

interface Props {
  rig: Rig;
  skin: Skin;
}

/** Whether it has a joint to break. */
export function hasJoints(rig: Rig): boolean {
  return rig.bones.some(({ parent }) => parent !== NO_PARENT);
}

/** Shows a rig's weights, previews a bone's break, and lets the user correct its seam. */
export function WeightsView({ rig, skin, onClose }: Props & { onClose(): void }) {
  const corrections = useCorrections(skin);
  return (
    <Dialog title="Weights" width={WIDTH} onClose={onClose}>
      {corrections.current && <Editor rig={rig} skin={skin} corrections={corrections} current={corrections.current} />}
    </Dialog>
  );
}

interface EditorProps extends Props {
  corrections: Corrections;
  current: readonly SeamCorrection[];
}

function Editor({ rig, skin, corrections, current }: EditorProps) {
  const first = skin.breakable[0] ?? rig.bones.findIndex(({ parent }) => parent !== NO_PARENT);
  const [trial, setTrial] = useState<Trial>({ bone: first, swap: true, distance: FIRST_DISTANCE });
  const [lod, setLod] = useState(0);
  const { bone } = trial;
  const seams = useMemo(() => entry(seamsOf(rig.bones, skin.lods, current), lod), [rig, skin, current, lod]);
  const found = useMemo(() => seams.found(bone), [seams, bone]);
  const preview = useMemo(
    () => previewBreak(rig, seams, new Vector3().applyMatrix4(entry(restingBones(rig), trial.bone)), trial),
    [rig, seams, trial],
  );
  const { name, parent } = entry(rig.bones, bone);
  const change = (wanted: ReadonlySet<number>) =>
    corrections.change(withSeam(current, { bone: name, lod, found, wanted }));
  const toggle = (vertices: readonly number[]): void => {
    const [seam, picked] = [[...preview.seam], new Set(vertices)];
    const isOn = vertices.some((vertex) => preview.seam.has(vertex));
    change(new Set(isOn ? seam.filter((vertex) => !picked.has(vertex)) : [...seam, ...picked]));
  };
  return (
    <div className="weights">
      <BoneList
        rig={rig}
        breakable={skin.breakable}
        seams={seams}
        chosen={bone}
        onChoose={(it) => setTrial({ ...trial, bone: it })}
      />
      <WeightsCanvas
        height={restingHeight(rig) || MAX_DISTANCE}
        bone={bone}
        preview={preview}
        onPick={(it) => toggle(copiesOf(preview, it))}
      />
      <section className="weights-side" aria-label="Seam">
        <h3>
          {name} breaks from {rig.bones[parent]?.name}
        </h3>
        <Choice
          label="Level of detail"
          options={[...skin.lods.keys()].map(String)}
          value={String(lod)}
          onChange={(it) => setLod(Number(it))}
        >
          {(option) => `LOD ${option}`}
        </Choice>
        <TrialFields trial={trial} onChange={setTrial} />
        <Legend preview={preview} />
        <SeamButtons preview={preview} found={found} onToggle={toggle} onChange={change} />
        {skin.seamsFile !== undefined && (
          <Saving name={skin.seamsFile} text={seamsText(skin, current)} corrections={corrections} />
        )}
      </section>
    </div>
  );
}

function TrialFields({ trial, onChange }: { trial: Trial; onChange(trial: Trial): void }) {
  return (
    <>
      <label className="weights-line">
        <input type="checkbox" checked={trial.swap} onChange={() => onChange({ ...trial, swap: !trial.swap })} />
        Swap the seam's weights
      </label>
      <label className="weights-line">
        Pull
        <input
          className="grow"
          type="range"
          max={MAX_DISTANCE}
          value={trial.distance}
          onChange={(event) => onChange({ ...trial, distance: event.target.valueAsNumber })}
        />
        <span className="weights-distance number">{trial.distance}</span>
      </label>
    </>
  );
}

function Saving({ name, text, corrections }: { name: string; text: string; corrections: Corrections }) {
  return (
    <footer>
      <p role="status" className="muted">
        {corrections.status}
      </p>
      <div className="weights-line">
        <button type="button" className="button primary" onClick={() => void corrections.save(name)}>
          Save with the rig
        </button>
        <a
          href={`data:application/json,${encodeURIComponent(text)}`}
          download={name.split(/[/\\]/).at(-1)}
          title="For the command line, put this file beside the rig's"
        >
          Download
        </a>
      </div>
    </footer>
  );
}
