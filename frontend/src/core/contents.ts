import { type KnownField, listFields } from "../api/findings";
import type { RecordType } from "../records/types";
import { Fetched } from "./fetched";
import { perViewer } from "./perViewer";
import type { Unsubscribe } from "./signal";
import type { Viewer } from "./viewer";

/** More would hold up the records. */
const EARLY_RIGS = 2;

/** Every field of the session's records, with the values that it takes. */
export const fieldsOf = perViewer((viewer) => {
  const fields = new Fetched(viewer, listFields);
  // Panels that read the records are laid out by these too.
  fields.answer.subscribe(() => viewer.cache.touch());
  void fields.follow();
  return fields.answer;
});

export function fieldsOfType(viewer: Viewer, type: RecordType): KnownField[] {
  return (fieldsOf(viewer).get().value ?? []).filter((field) => field.type === type);
}

/** Asks for the rigs that the session's states name, without waiting for a state to be drawn. */
export function fetchRigsEarly(viewer: Viewer): Unsubscribe {
  return fieldsOf(viewer).subscribe(() => {
    const rigs = fieldsOfType(viewer, "state").find(({ path }) => path === "pose.rig");
    for (const name of rigs?.values.slice(0, EARLY_RIGS) ?? []) viewer.rigs.get(name);
  });
}

export function isSimulated(viewer: Viewer): boolean {
  return viewer.session.get().simulated;
}

/**
 * Whether the controls for such records are worth showing: always for our simulation, and for another game once it has
 * recorded any.
 */
export function hasUseFor(viewer: Viewer, type: RecordType, path?: string, value?: string): boolean {
  if (isSimulated(viewer)) return true;
  const isAt = (field: KnownField): boolean => path === undefined || `${field.path}.`.startsWith(`${path}.`);
  // A field with too many values to list may have any.
  const mayBe = ({ values }: KnownField): boolean =>
    value === undefined || values.length === 0 || values.includes(value);
  return fieldsOfType(viewer, type).some((field) => isAt(field) && mayBe(field));
}
