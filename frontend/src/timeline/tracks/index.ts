import type { TrackSource } from "../track";
import { eventTracks } from "./events";
import { moveTracks } from "./moves";
import { spanTracks } from "./spans";
import { speedTracks } from "./speed";

/** Each entity's tracks, from top to bottom. */
export const TRACK_SOURCES: readonly TrackSource[] = [spanTracks, moveTracks, eventTracks, speedTracks];
