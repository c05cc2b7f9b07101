import { type KeyboardEvent, type PointerEvent, type ReactNode, useState } from "react";
import { clamp } from "../core/range";
import { startDrag } from "./drag";
import { Guard } from "./Guard";

const MIN_SIZE = 120;
const MAX_SHARE = 0.7;
const KEY_STEP = 16;
const KEY_DIRECTIONS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

interface Props {
  name: string;
  side: "left" | "right" | "bottom";
  size: number;
  children: ReactNode;
}

/** A panel at one side of the page, whose inner edge can be dragged. The browser remembers its size. */
export function Pane({ name, side, size: firstSize, children }: Props) {
  const storageKey = `tickscope.pane.${side}`;
  const [size, setSize] = useState(() => Number(localStorage.getItem(storageKey)) || firstSize);
  const isBottom = side === "bottom";
  const moveEdge = (pixels: number): void => {
    const wanted = size + (side === "left" ? pixels : -pixels);
    const next = Math.round(clamp(wanted, MIN_SIZE, (isBottom ? innerHeight : innerWidth) * MAX_SHARE));
    localStorage.setItem(storageKey, String(next));
    setSize(next);
  };
  const onPointerDown = (down: PointerEvent<HTMLElement>): void =>
    startDrag(down, (now) => moveEdge(isBottom ? now.clientY - down.clientY : now.clientX - down.clientX));
  const onKeyDown = (event: KeyboardEvent): void => {
    const direction = KEY_DIRECTIONS[event.key];
    if (!direction) return;
    event.preventDefault();
    moveEdge(direction * KEY_STEP);
  };
  return (
    <section className={`pane pane-${side}`} aria-label={name} style={isBottom ? { height: size } : { width: size }}>
      <Guard name={name.toLowerCase()}>{children}</Guard>
      <hr
        tabIndex={0}
        aria-label={`Resize the ${name.toLowerCase()}`}
        aria-orientation={isBottom ? "horizontal" : "vertical"}
        aria-valuenow={size}
        onPointerDown={onPointerDown}
        onKeyDown={onKeyDown}
      />
    </section>
  );
}
