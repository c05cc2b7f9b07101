import "./pose.css";
import { useState } from "react";
import type { Moment } from "../inspector/panel";
import { formatNumber } from "../records/format";
import { useSignal, useViewer } from "../ui/hooks";
import { Checkbox, Section } from "../ui/parts";
import { mirrorTwin } from "./draw";
import { MirrorTable } from "./MirrorTable";
import { type Control, type Playing, readPose, type SideChange } from "./pose";
import type { Rig } from "./rig";
import { hasJoints, WeightsView } from "./weights/WeightsView";

/** What the chosen entity's pose plays, and how it is mirrored. */
export function PoseSection({ peer, entity, tick }: Moment) {
  const { cache, rigs } = useViewer();
  useSignal(rigs.revision);
  const pose = entity === undefined ? undefined : readPose(cache.stateAt(peer, entity, tick)?.pose);
  if (!pose) return null;
  const rig = rigs.get(pose.rig);
  return (
    <Section foldable title="Pose" aside={<span className="tag">{pose.mirrored ? "mirrored" : "not mirrored"}</span>}>
      <table className="fields pose">
        <tbody>
          {pose.clips.map((clip, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: a clip may play twice, and rows hold no state.
            <ClipRow key={index} clip={clip} rig={rig} />
          ))}
          {pose.controllers.map((control) => (
            <ControlRow key={control.name} control={control} />
          ))}
        </tbody>
      </table>
      {pose.sideChange && <SideChangeNote change={pose.sideChange} />}
      {rig && <WeightsButton rig={rig} />}
      {rig && <Checkbox of={mirrorTwin} title="Shows this pose beside the pawn, the other way round" />}
      {rig && <MirrorTable rig={rig} pose={pose} />}
    </Section>
  );
}

function WeightsButton({ rig }: { rig: Rig }) {
  const { playback } = useViewer();
  // The view keeps the rig that it was opened with.
  const [open, setOpen] = useState<Rig>();
  if (!rig.skin || !hasJoints(rig)) return null;
  const show = (): void => {
    playback.seek(playback.tick.get());
    setOpen(rig);
  };
  return (
    <>
      <button type="button" className="row link" onClick={show}>
        Weights and seams…
      </button>
      {open?.skin && <WeightsView rig={open} skin={open.skin} onClose={() => setOpen(undefined)} />}
    </>
  );
}

function ClipRow({ clip: { name, time, weight, mirrored }, rig }: { clip: Playing; rig: Rig | undefined }) {
  const clip = rig?.clips.get(name);
  const notes = [
    `${time.toFixed(2)} s`,
    clip?.overlay && "overlay",
    mirrored && "other side",
    rig && !clip && "not in the rig",
  ];
  return <Weighted name={name} weight={weight} note={notes.filter(Boolean).join(", ")} />;
}

function ControlRow({ control: { name, on, weight, yaw, pitch } }: { control: Control }) {
  const note = on ? `on, ${Math.round(yaw)}° yaw, ${Math.round(pitch)}° pitch` : "switched off";
  return <Weighted name={name} weight={weight} note={note} className={on ? "controller" : "controller differs"} />;
}

function Weighted({
  name,
  weight,
  note,
  className,
}: {
  name: string;
  weight: number;
  note: string;
  className?: string;
}) {
  return (
    <tr className={className}>
      <th scope="row" title={name}>
        {name}
      </th>
      <td className="weight" title={`weight ${formatNumber(weight)}`}>
        <span style={{ width: `${100 * Math.min(1, weight)}%` }} />
        {weight.toFixed(2)}
      </td>
      <td className="note">{note}</td>
    </tr>
  );
}

function SideChangeNote({ change: { to, by, clip, progress } }: { change: SideChange }) {
  return (
    <p>
      Changing to the {to} side by the {by === "slot" ? "body-stance slot" : "transition blend"} <strong>{clip}</strong>
      , {Math.round(100 * progress)}% done.
    </p>
  );
}
