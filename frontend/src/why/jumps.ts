import type { Viewer } from "../core/viewer";
import { type Direction, nextRefusal, nextTransition } from "./transitions";

export function jumpToTransition(viewer: Viewer, direction: Direction): void {
  const whose = { peer: viewer.peer.get(), entity: viewer.entity.get() };
  const transition = nextTransition(viewer.cache, whose, viewer.tick, direction);
  const span = transition?.started ?? transition?.ended;
  if (transition && span) viewer.jumpTo(span, transition.tick);
}

export function jumpToRefusal(viewer: Viewer, direction: Direction): void {
  const refusal = nextRefusal(viewer.cache, viewer.selection.get(), viewer.tick, direction);
  if (refusal) viewer.jumpTo(refusal);
}
