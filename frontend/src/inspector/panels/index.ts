import type { ComponentType } from "react";
import { damagePanel, shotPanel, softTargetPanel } from "../../combat/panels";
import { PairedState } from "../../compare/PairedState";
import { decalPanel } from "../../gore/decalPanel";
import { JointsSection } from "../../gore/JointsSection";
import { correctionKeys } from "../../net/CorrectionPanel";
import { PoseSection } from "../../rig/PoseSection";
import { chainPanel } from "../../why/chainPanel";
import { decisionPanel } from "../../why/decisionPanel";
import { transitionPanel } from "../../why/transitionPanel";
import type { Moment, RecordPanel } from "../panel";
import { checkPanel } from "./check";
import { EntityState } from "./EntityState";
import { movePanel } from "./move";
import { originPanel } from "./origin";

/** All that know the selected record are shown, in this order, above a table of its other keys. */
export const RECORD_PANELS: Readonly<Record<string, RecordPanel>> = {
  originPanel,
  chainPanel,
  decisionPanel,
  transitionPanel,
  checkPanel,
  shotPanel,
  damagePanel,
  softTargetPanel,
  decalPanel,
  movePanel,
  correctionKeys,
};

/** The sections below the selection, in this order. */
export const ENTITY_SECTIONS: Readonly<Record<string, ComponentType<Moment>>> = {
  PairedState,
  JointsSection,
  EntityState,
  PoseSection,
};
