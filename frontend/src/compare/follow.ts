import { probe } from "../checks/probe";
import { peersOf } from "../core/cast";
import { type Signal, type Unsubscribe, watch } from "../core/signal";
import type { Viewer } from "../core/viewer";
import { keptView } from "../scene/camera/rig";
import { heatQuery } from "../scene/heat/query";
import { cutHeight } from "../scene/layers/cutaway";
import { measurement } from "../scene/measure";
import { userPlotsOf } from "../timeline/plots/userPlots";
import { openTab } from "../workspace/openTab";
import { tickOffset } from "./pairing";

/** What the user may change in either run's view, and means for both. */
const SHARED: readonly ((viewer: Viewer) => Signal<unknown>)[] = [
  (viewer) => viewer.camera,
  (viewer) => viewer.switches,
  keptView,
  cutHeight,
  measurement,
  probe,
  heatQuery,
  userPlotsOf,
];

/** Puts B on the page's playhead, window, peer, entity and camera. */
export function follow(page: Viewer, other: Viewer): Unsubscribe {
  const offset = tickOffset(page);
  const followTime = (): void => {
    const { start, end } = page.window.get();
    other.playback.seek(page.tick + offset.get());
    other.window.set({ start: start + offset.get(), end: end + offset.get() });
  };
  const followCast = (): void => {
    const peers = peersOf(other);
    const peer = page.peer.get();
    other.peer.set(peers.includes(peer) ? peer : (peers[0] ?? peer));
    other.entity.set(page.entity.get());
  };
  followTime();
  followCast();
  const stops = [
    watch([page.playback.tick, page.window, offset, other.session], followTime),
    watch([page.peer, page.entity, other.panelRevision], followCast),
    shareSelection(page, other),
    ...SHARED.map((of) => mirror(of(page), of(other))),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}

/** One record is selected between the two, and a jump in B takes the page along. */
function shareSelection(page: Viewer, other: Viewer): Unsubscribe {
  let isLed = false;
  const stopClearing = page.steps.subscribe(() => isLed || other.selection.set(undefined));
  const stopLeading = other.steps.subscribe(() => {
    const [peer, entity] = [other.peer.get(), other.entity.get()];
    isLed = true;
    page.playback.seek(other.tick - tickOffset(page).get());
    page.entity.set(entity);
    if (peersOf(page).includes(peer)) page.peer.set(peer);
    if (other.selection.get()) openTab(page, "inspector");
    page.select(undefined);
    isLed = false;
  });
  return () => {
    stopClearing();
    stopLeading();
  };
}

function mirror<T>(leader: Signal<T>, follower: Signal<T>): Unsubscribe {
  follower.set(leader.get());
  const stopLeader = leader.subscribe(() => follower.set(leader.get()));
  const stopFollower = follower.subscribe(() => leader.set(follower.get()));
  return () => {
    stopLeader();
    stopFollower();
  };
}
