import { entitiesOf, objectsOf } from "../core/cast";
import { atTick } from "../core/range";
import { NO_ENTITY } from "../records/types";
import { layersOf } from "../scene/layers";
import { useRecords, useSignal, useViewer } from "../ui/hooks";
import { Checkbox, Paged, Section } from "../ui/parts";

/** The entities, with what each is doing, and the switches of the 3D view's layers. */
export function Outline() {
  const viewer = useRecords();
  const entities = entitiesOf(viewer).filter((entity) => entity !== NO_ENTITY);
  const objects = objectsOf(viewer);
  return (
    <div className="scroll">
      <Section title="Entities" aside={<span className="muted">{entities.length}</span>}>
        <Paged items={entities}>{(entity) => <EntityRow key={entity} entity={entity} />}</Paged>
      </Section>
      {objects.length > 0 && (
        <Section foldable startsFolded title="Objects" aside={<span className="muted">{objects.length}</span>}>
          <Paged items={objects}>{(entity) => <EntityRow key={entity} entity={entity} />}</Paged>
        </Section>
      )}
      <Section title="Layers">
        {layersOf(viewer).map((layer) => (
          <Checkbox key={layer.id} of={layer} color={layer.color} title={layer.command} />
        ))}
      </Section>
    </div>
  );
}

function EntityRow({ entity }: { entity: string }) {
  const viewer = useViewer();
  const tick = useSignal(viewer.panelTick);
  const peer = useSignal(viewer.peer);
  const chosen = useSignal(viewer.entity) === entity;
  const [span] = viewer.cache.range("span", atTick(tick), { peer, entity });
  const choose = (): void => {
    viewer.select(undefined);
    viewer.entity.set(entity);
    viewer.frameSelection();
  };
  return (
    <button type="button" className="row" aria-pressed={chosen} onClick={choose}>
      <span className={viewer.cache.stateAt(peer, entity, tick) ? "grow" : "grow muted"}>{entity}</span>
      {span && (
        <span className="clip" style={{ color: viewer.palette.name(span.name) }}>
          {span.name}
        </span>
      )}
    </button>
  );
}
