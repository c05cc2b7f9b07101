import { entitiesOf, objectsOf, peersOf } from "../core/cast";
import type { Viewer } from "../core/viewer";
import { NO_ENTITY } from "../records/types";
import { switchesOf } from "../scene/layers/switches";
import { type Command, inGroup, isAvailable } from "./command";
import { COMMANDS } from "./commands";
import { openTab } from "./openTab";
import { matching, tickNamed } from "./paletteSearch";
import { LEFT_TABS, RIGHT_TABS } from "./tabs";

/** What the palette offers for the typed words, best first. */
export function paletteItems(viewer: Viewer, typed: string): Command[] {
  const tick = tickNamed(typed, viewer.tickRate);
  const goTo = tick === undefined ? [] : [{ title: `Go to tick ${tick}`, run: () => viewer.goTo(tick) }];
  const all = [...COMMANDS, ...commandsOfSession(viewer)].filter((command) => isAvailable(command, viewer));
  return [...inGroup("Jump", goTo), ...matching(all, typed)];
}

function commandsOfSession(viewer: Viewer): Command[] {
  const tabs = [...LEFT_TABS, ...RIGHT_TABS].map(({ id, title, available }) => ({
    title: `Open ${title}`,
    available,
    run: () => openTab(viewer, id),
  }));
  const layers = switchesOf(viewer).map((layer) => ({
    title: `${viewer.isOn(layer) ? "Turn off" : "Turn on"} ${layer.label}`,
    run: () => viewer.toggle(layer),
  }));
  const peers = peersOf(viewer).map((peer) => ({ title: `${peer}'s world`, run: () => viewer.peer.set(peer) }));
  const entities = [...entitiesOf(viewer), ...objectsOf(viewer)]
    .filter((entity) => entity !== NO_ENTITY)
    .map((entity) => ({ title: entity, run: () => viewer.choose(entity) }));
  return [
    ...inGroup("Tab", tabs),
    ...inGroup("Layer", layers),
    ...inGroup("Peer", peers),
    ...inGroup("Entity", entities),
  ];
}
