/** Stands where an answer would be wrong without records that the page does not have. */
export function NotLoaded({ what, error }: { what: string; error: string | undefined }) {
  return <p className="row muted">{error === undefined ? `Loading ${what}…` : `Could not load ${what}. ${error}`}</p>;
}
