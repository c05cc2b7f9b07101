import "./checks.css";
import { entitiesOf, objectsOf, peersOf } from "../core/cast";
import { Hits } from "../inspector/panels/check";
import { NO_ENTITY, type Vec3 } from "../records/types";
import { framePlaces } from "../scene/camera/framing";
import { useRecords, useSignal, useViewer } from "../ui/hooks";
import { NumberField } from "../ui/NumberField";
import { Choice, Notice, Section } from "../ui/parts";
import { useInspectorFor } from "../workspace/openTab";
import { changeProbe, FLAGS, type Probe, probe, probeAnswer, questionOf, SHAPES, startProbe } from "./probe";

const SHAPE_NAMES = { line: "Line", extent: "Box", capsule: "Capsule" };
const FLAG_MEANINGS = {
  level: "Tests the level",
  actors: "Tests pawns and props",
  complex: "Tests their bones and triangles",
  material: "Names the material that is hit",
  singleResult: "Keeps only the first hit",
};

export function ProbePanel() {
  const viewer = useViewer();
  const asked = useSignal(probe(viewer));
  useInspectorFor(() => true);
  if (!asked) {
    return (
      <Notice title="Ask a new check of the world as it was">
        Drag a line, a box or a capsule through it, or select a recorded check and start from that.
        <button type="button" className="button primary" onClick={() => startProbe(viewer)}>
          Start a probe
        </button>
      </Notice>
    );
  }
  const actions = (
    <>
      <button type="button" className="link" onClick={() => framePlaces(viewer, [asked.start, asked.end])}>
        Frame
      </button>
      <button type="button" className="link" onClick={() => probe(viewer).set(null)}>
        Remove
      </button>
    </>
  );
  return (
    <div className="scroll inspector">
      <Section title="Probe" aside={actions}>
        <div className="form">
          <Geometry asked={asked} />
          <World asked={asked} />
        </div>
      </Section>
      <Answer />
    </div>
  );
}

function Geometry({ asked: { shape, start, end, extent } }: { asked: Probe }) {
  const viewer = useViewer();
  const change = (what: Partial<Probe>): void => changeProbe(viewer, what);
  return (
    <>
      <span>Shape</span>
      <Choice label="Shape" options={SHAPES} value={shape} onChange={(chosen) => change({ shape: chosen })}>
        {(option) => SHAPE_NAMES[option]}
      </Choice>
      <VectorFields name="Start" value={start} onChange={(value) => change({ start: value })} />
      <VectorFields name="End" value={end} onChange={(value) => change({ end: value })} />
      {shape === "extent" && (
        <VectorFields name="Half size" min={0} value={extent} onChange={(value) => change({ extent: value })} />
      )}
      {shape === "capsule" && (
        <>
          <span>Radius</span>
          <div className="fields-in-a-row">
            <NumberField
              label="Radius"
              min={0}
              value={extent[0]}
              onChange={(r) => change({ extent: [r, r, extent[2]] })}
            />
            <span className="muted number">Half height</span>
            <NumberField
              label="Half height"
              min={extent[0]}
              value={Math.max(extent[0], extent[2])}
              onChange={(half) => change({ extent: [extent[0], extent[1], half] })}
            />
          </div>
        </>
      )}
    </>
  );
}

function VectorFields({
  name,
  value: [x, y, z],
  min,
  onChange,
}: {
  name: string;
  value: Vec3;
  min?: number;
  onChange(value: Vec3): void;
}) {
  return (
    <>
      <span>{name}</span>
      <div className="fields-in-a-row">
        <NumberField label={`${name} x`} min={min} value={x} onChange={(part) => onChange([part, y, z])} />
        <NumberField label={`${name} y`} min={min} value={y} onChange={(part) => onChange([x, part, z])} />
        <NumberField label={`${name} z`} min={min} value={z} onChange={(part) => onChange([x, y, part])} />
      </div>
    </>
  );
}

function World({ asked: { flags, entity } }: { asked: Probe }) {
  const viewer = useRecords();
  const peer = useSignal(viewer.peer);
  const askers = new Set([NO_ENTITY, entity, ...entitiesOf(viewer), ...objectsOf(viewer)]);
  const toggle = (which: string): void =>
    changeProbe(viewer, { flags: FLAGS.filter((flag) => flags.includes(flag) !== (flag === which)) });
  return (
    <>
      <span>Flags</span>
      <div className="wrapped">
        {FLAGS.map((flag) => (
          <label key={flag} title={FLAG_MEANINGS[flag]}>
            <input type="checkbox" checked={flags.includes(flag)} onChange={() => toggle(flag)} /> {flag}
          </label>
        ))}
      </div>
      <span>Asker</span>
      <select
        aria-label="Asker"
        title="An asker never hits itself"
        value={entity}
        onChange={({ target }) => changeProbe(viewer, { entity: target.value })}
      >
        {[...askers].map((name) => (
          <option key={name} value={name}>
            {name || "Nobody"}
          </option>
        ))}
      </select>
      <span>World</span>
      <select aria-label="World" value={peer} onChange={({ target }) => viewer.peer.set(target.value)}>
        {peersOf(viewer).map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
    </>
  );
}

function Answer() {
  const viewer = useViewer();
  const answer = useSignal(probeAnswer(viewer));
  const isCurrent = answer !== undefined && answer.question === questionOf(viewer);
  const check = answer?.check;
  return (
    <Section
      title="Answer"
      aside={<span className="muted">{isCurrent ? check && `at tick ${check.tick}` : "asking…"}</span>}
    >
      {answer?.failure && (
        <p className="failure" role="alert">
          {answer.failure}
        </p>
      )}
      {check && !check.hits?.length && <p>No hit: the way is clear.</p>}
      {check && <Hits check={check} />}
    </Section>
  );
}
