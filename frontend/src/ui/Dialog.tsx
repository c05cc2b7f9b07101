import { type ReactNode, useEffect, useRef } from "react";
import { IconButton } from "./Icon";

interface Props {
  title: string;
  /** In pixels. It never outgrows the window. */
  width?: number;
  /** Leaves out the heading, and sits near the top, as a palette does. */
  bare?: boolean;
  /** Called on Escape, the close button and a click outside. Stop rendering the dialog to close it. */
  onClose(): void;
  children: ReactNode;
}

/** A modal dialog, open for as long as it is rendered. The focus starts on the element with `data-autofocus`. */
export function Dialog({ title, width = 480, bare, onClose, children }: Props) {
  const ref = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    const before = document.activeElement;
    ref.current?.showModal();
    ref.current?.querySelector<HTMLElement>("[data-autofocus]")?.focus();
    return () => {
      if (before instanceof HTMLElement && document.activeElement === document.body) before.focus();
    };
  }, []);
  return (
    <dialog
      ref={ref}
      className={bare ? "dialog dialog-bare" : "dialog"}
      style={{ width }}
      aria-label={title}
      onClose={onClose}
      onPointerDown={(event) => event.target === event.currentTarget && onClose()}
    >
      {!bare && (
        <header>
          <h2 className="grow">{title}</h2>
          <IconButton icon="close" label="Close" shortcut="Esc" onClick={onClose} />
        </header>
      )}
      <div className="dialog-body">{children}</div>
    </dialog>
  );
}
