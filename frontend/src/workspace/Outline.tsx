import { objectsOf } from "../core/cast";
import { atTick } from "../core/range";
import { NO_ENTITY } from "../records/types";
import type { Layer } from "../scene/layer";
import { cutaway, cutHeight, USUAL_CUT_HEIGHT } from "../scene/layers/cutaway";
import { switchesOf } from "../scene/layers/switches";
import { castOf } from "../timeline/rows";
import { useRecords, useSignal, useTracks, useViewer } from "../ui/hooks";
import { Checkbox, Paged, Section } from "../ui/parts";

const LAYER_GROUPS = ["Layers", "Check layers", "Level layers"] as const;
const CUT_METRES = { min: -1, max: 20, step: 0.1 };

function groupOf({ id }: Layer): (typeof LAYER_GROUPS)[number] {
  if (id.startsWith("checks/")) return "Check layers";
  return /^(shapes\/|objects\/|cutaway$|ground$)/.test(id) ? "Level layers" : "Layers";
}

/** The entities, with what each is doing, and the switches of the 3D view's layers. */
export function Outline() {
  const viewer = useTracks();
  const { major, minor } = castOf(viewer, undefined);
  const entities = major.filter((entity) => entity !== NO_ENTITY);
  const folded = { "Minor entities": minor.filter((entity) => entity !== NO_ENTITY), Objects: objectsOf(viewer) };
  const layers = switchesOf(viewer);
  const hasUnsized =
    !viewer.session.get().simulated && viewer.cache.streams("state").some(({ keys }) => !keys.has("extent"));
  return (
    <div className="scroll outline">
      <Section foldable title="Entities" aside={<span className="muted">{entities.length}</span>}>
        {entities.length === 0 && <p className="muted">None has been loaded yet.</p>}
        <Paged items={entities}>{(entity) => <EntityRow key={entity} entity={entity} />}</Paged>
      </Section>
      {Object.entries(folded).map(
        ([title, names]) =>
          names.length > 0 && (
            <Section
              foldable
              startsFolded
              key={title}
              title={title}
              aside={<span className="muted">{names.length}</span>}
            >
              <Paged items={names}>{(entity) => <EntityRow key={entity} entity={entity} />}</Paged>
            </Section>
          ),
      )}
      {LAYER_GROUPS.filter((group) => layers.some((layer) => groupOf(layer) === group)).map((group) => (
        <Section foldable key={group} title={group}>
          {layers
            .filter((layer) => groupOf(layer) === group)
            .map((layer) => (
              <div key={layer.id}>
                <Checkbox of={layer} color={layer.color} title={layer.command} />
                {layer === cutaway && <CutHeight />}
              </div>
            ))}
          {group === "Layers" && hasUnsized && (
            <Checkbox of={viewer.feetSwitch} title="For entities without an extent" />
          )}
        </Section>
      ))}
    </div>
  );
}

function EntityRow({ entity }: { entity: string }) {
  const viewer = useRecords();
  const tick = useSignal(viewer.panelTick);
  const peer = useSignal(viewer.peer);
  const chosen = useSignal(viewer.entity) === entity;
  const [span] = viewer.cache.range("span", atTick(tick), { peer, entity });
  const isPresent = viewer.cache.stateAt(peer, entity, tick) !== undefined;
  return (
    <button type="button" className="row" aria-pressed={chosen} onClick={() => viewer.choose(entity)}>
      <span className={isPresent ? "grow" : "grow muted absent"}>{entity}</span>
      {span && (
        <span className="clip" style={{ color: viewer.palette.name(span.name) }}>
          {span.name}
        </span>
      )}
    </button>
  );
}

function CutHeight() {
  const viewer = useViewer();
  const kept = cutHeight(viewer);
  const height = useSignal(kept);
  useSignal(viewer.switches);
  if (!viewer.isOn(cutaway)) return null;
  return (
    <div className="row cut-height" title="Slices the level off at this height above the chosen entity's centre">
      <span className="muted">Slice</span>
      <input
        type="range"
        aria-label="Slice height"
        {...CUT_METRES}
        value={height ?? USUAL_CUT_HEIGHT}
        onChange={({ target }) => kept.set(target.valueAsNumber)}
      />
      {height === null ? (
        <span className="muted">indoors</span>
      ) : (
        <button type="button" className="link" title="Slice indoors only" onClick={() => kept.set(null)}>
          {height.toFixed(1)} m ✕
        </button>
      )}
    </div>
  );
}
