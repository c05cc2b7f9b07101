import type { TrackSource } from "../track";
import { decisionTracks } from "./decisions";
import { eventTracks } from "./events";
import { moveTracks } from "./moves";
import { spanTracks } from "./spans";
import { speedTracks } from "./speed";

/** Each entity's tracks, from top to bottom. */
export const TRACK_SOURCES: readonly TrackSource[] = [spanTracks, decisionTracks, moveTracks, eventTracks, speedTracks];
