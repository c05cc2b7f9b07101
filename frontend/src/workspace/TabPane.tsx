import { type KeyboardEvent, useId } from "react";
import { fieldsOf } from "../core/contents";
import { Guard } from "../ui/Guard";
import { useSignal, useViewer } from "../ui/hooks";
import { isNavigatingByKeyboard } from "./keys";
import { openedTabs, openTab } from "./openTab";
import type { Tab } from "./tabs";

const KEY_STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

export function TabPane({ label, tabs: all }: { label: string; tabs: readonly Tab[] }) {
  const viewer = useViewer();
  const id = useId();
  useSignal(viewer.session);
  useSignal(fieldsOf(viewer));
  const tabs = all.filter((tab) => tab.available?.(viewer) ?? true);
  const opened = useSignal(openedTabs(viewer)).flatMap((name) => tabs.filter((tab) => tab.id === name));
  const open = opened[0] ?? tabs[0];
  if (!open) return null;
  const onKeyDown = (event: KeyboardEvent<HTMLElement>): void => {
    const step = KEY_STEPS[event.key];
    if (!step || !isNavigatingByKeyboard()) return;
    event.preventDefault();
    const next = tabs[(tabs.indexOf(open) + step + tabs.length) % tabs.length] ?? open;
    openTab(viewer, next.id);
    document.getElementById(id + next.id)?.focus();
  };
  return (
    <>
      <div className="tabs" role="tablist" aria-label={label} onKeyDown={onKeyDown}>
        {tabs.map((tab) => (
          <button
            key={tab.id}
            id={id + tab.id}
            type="button"
            role="tab"
            aria-selected={tab === open}
            tabIndex={tab === open ? 0 : -1}
            onClick={() => openTab(viewer, tab.id)}
          >
            {tab.title}
            {tab.Badge && <tab.Badge />}
          </button>
        ))}
      </div>
      <div className="tab-panel" role="tabpanel" aria-labelledby={id + open.id}>
        <Guard key={open.id} name={`${open.title} tab`}>
          <open.View />
        </Guard>
      </div>
    </>
  );
}
