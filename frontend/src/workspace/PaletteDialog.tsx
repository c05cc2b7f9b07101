import type { ReactNode } from "react";
import { Dialog } from "../ui/Dialog";
import { PickList } from "../ui/PickList";
import { Notice } from "../ui/parts";
import type { Command } from "./command";
import { Keys } from "./KeyList";
import { PALETTE_KEY } from "./keys";

/** Typing narrows a longer list sooner than scrolling would. */
const MAX_SHOWN = 200;

export interface PaletteItem extends Pick<Command, "title" | "group" | "key"> {
  /** For items that may share a title: `id` tells them apart for the list, and `detail` for the user. */
  id?: string;
  detail?: string;
  run(): void;
}

interface Props {
  placeholder: string;
  typed: string;
  onType(typed: string): void;
  items: readonly PaletteItem[];
  /** What to try when nothing matches. Without it, more items are on their way. */
  advice: string | undefined;
  onClose(): void;
  children?: ReactNode;
}

export function PaletteButton({ onClick }: { onClick(): void }) {
  return (
    <button type="button" className="button with-keys" onClick={onClick}>
      Commands <Keys of={PALETTE_KEY} />
    </button>
  );
}

export function PaletteDialog({ items, advice, onClose, children, ...field }: Props) {
  const shown = items.slice(0, MAX_SHOWN);
  const run = (item: PaletteItem): void => {
    onClose();
    // Once the dialog has gone, so that a command can move the focus.
    setTimeout(() => item.run());
  };
  return (
    <Dialog bare title="Command palette" width={560} onClose={onClose}>
      <PickList
        label="Command"
        listLabel="Commands"
        {...field}
        items={shown}
        keyOf={({ id, group, title, key }) => id ?? `${group}/${title}/${key}`}
        onPick={run}
      >
        {({ group = "General", title, detail, key }) => (
          <>
            <span className="palette-group clip muted">{group}</span>
            <span className="grow">{title}</span>
            {detail && <span className="muted number">{detail}</span>}
            {key && <Keys of={key} />}
          </>
        )}
      </PickList>
      {items.length > shown.length && (
        <p className="row muted">Type to find the other {items.length - shown.length}.</p>
      )}
      {items.length === 0 && advice && <Notice title="Nothing matches">{advice}</Notice>}
      {children}
    </Dialog>
  );
}
