import type { ComponentType } from "react";
import type { Session } from "../api/sessions";
import { RunProgress } from "../editor/RunProgress";
import { PlayButton } from "../play/PlayDialog";
import { ImportButton } from "../transfer/ImportButton";
import { Link } from "../ui/router";
import { ConnectGameButton } from "./ConnectGame";

/** Buttons beside the list's heading, in this order. */
export const LIST_BUTTONS: Readonly<Record<string, ComponentType>> = {
  // One line a button.
  play: PlayButton,
  write: () => (
    <Link className="button" href="/editor">
      Write a scenario
    </Link>
  ),
  import: ImportButton,
  connect: ConnectGameButton,
};

/** Shown in each row, after the session's status. */
export const ROW_ITEMS: Readonly<Record<string, ComponentType<{ session: Session }>>> = {
  // One line an item.
  progress: RunProgress,
};
