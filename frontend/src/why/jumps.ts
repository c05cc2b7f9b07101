import type { Viewer } from "../core/viewer";
import { jump } from "../timeline/jump";
import { type Direction, nextRefusal, nextTransition } from "./transitions";

export function jumpToTransition(viewer: Viewer, direction: Direction): void {
  const find = () => {
    const whose = { peer: viewer.peer.get(), entity: viewer.entity.get() };
    const transition = nextTransition(viewer.cache, whose, viewer.tick, direction);
    const record = transition?.started ?? transition?.ended;
    return transition && record && { record, tick: transition.tick };
  };
  jump(viewer, { noun: "transition", direction, find });
}

export function jumpToRefusal(viewer: Viewer, direction: Direction): void {
  const find = () => {
    const record = nextRefusal(viewer.cache, viewer.selection.get(), viewer.tick, direction);
    return record && { record, tick: record.tick };
  };
  jump(viewer, { noun: "refusal", direction, find });
}
