import { useEffect, useState } from "react";
import { explain } from "../../api/http";
import type { SeamCorrection, Skin } from "../rig";
import { latestSeams, saveSeams, seamsText } from "./seamsFile";

/** Corrections that are not saved yet, so that closing the view loses none. */
const drafts = new WeakMap<Skin, readonly SeamCorrection[]>();

export interface Corrections {
  /** Nothing until what was last saved is known. */
  current: readonly SeamCorrection[] | undefined;
  status: string;
  change(next: readonly SeamCorrection[]): void;
  save(name: string): Promise<void>;
}

const UNSAVED = "There are changes that are not saved.";

export function useCorrections(skin: Skin): Corrections {
  const [current, setCurrent] = useState(drafts.get(skin));
  const [status, setStatus] = useState(current ? UNSAVED : "");
  useEffect(() => {
    if (drafts.has(skin)) return;
    latestSeams(skin).then(setCurrent, (error: unknown) => {
      setCurrent(skin.seams);
      setStatus(`The uploaded ${skin.seamsFile} cannot be used, and saving replaces it: ${explain(error)}`);
    });
  }, [skin]);
  return {
    current,
    status,
    change(next) {
      drafts.set(skin, next);
      setCurrent(next);
      setStatus(UNSAVED);
    },
    async save(name) {
      try {
        await saveSeams(name, seamsText(skin, current ?? skin.seams));
        if (drafts.get(skin) === current) drafts.delete(skin);
        setStatus(drafts.has(skin) ? UNSAVED : `Saved as ${name}. The next run with this rig uses it.`);
      } catch (error) {
        setStatus(`It was not saved: ${explain(error)}`);
      }
    },
  };
}
