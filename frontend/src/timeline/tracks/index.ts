import { dashTracks, healthTracks } from "../../combat/tracks";
import { poolTracks } from "../../gore/poolTrack";
import { linkTracks } from "../../net/linkTracks";
import { moveTracks } from "../../net/movesLane";
import type { TrackSource } from "../track";
import { decisionTracks } from "./decisions";
import { eventTracks } from "./events";
import { ownFieldTracks } from "./ownFields";
import { spanTracks } from "./spans";
import { speedTracks } from "./speed";

/** Each entity's tracks, from top to bottom. */
export const TRACK_SOURCES: readonly TrackSource[] = [
  spanTracks,
  decisionTracks,
  eventTracks,
  moveTracks,
  linkTracks,
  healthTracks,
  speedTracks,
  dashTracks,
  poolTracks,
  ownFieldTracks,
];
