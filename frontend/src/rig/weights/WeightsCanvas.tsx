import { type MouseEvent, useEffect, useRef } from "react";
import type { Preview } from "./preview";
import { WeightsStage } from "./weightsStage";

/** A pointer that has moved farther than this was orbiting. */
const CLICK_PIXELS = 4;

interface Props {
  /** Of the figure. */
  height: number;
  /** The camera turns to the break when this changes. */
  bone: number;
  preview: Preview;
  onPick(vertex: number): void;
}

export function WeightsCanvas({ height, bone, preview, onPick }: Props) {
  const holder = useRef<HTMLDivElement>(null);
  const stage = useRef<WeightsStage>(undefined);
  const framed = useRef<number>(undefined);
  const pressed = useRef({ x: 0, y: 0 });

  useEffect(() => {
    // A canvas cannot be used again once its context has been given up, so each stage gets its own.
    const canvas = document.createElement("canvas");
    canvas.ariaLabel = "Mesh";
    holder.current?.append(canvas);
    const made = new WeightsStage(canvas, height);
    stage.current = made;
    framed.current = undefined;
    return () => {
      made.dispose();
      canvas.remove();
    };
  }, [height]);

  useEffect(() => {
    stage.current?.show(preview);
    if (framed.current !== bone) stage.current?.lookAt(preview.focus);
    framed.current = bone;
  }, [preview, bone]);

  const release = ({ button, nativeEvent: { offsetX, offsetY } }: MouseEvent): void => {
    if (button !== 0 || Math.hypot(offsetX - pressed.current.x, offsetY - pressed.current.y) > CLICK_PIXELS) return;
    const vertex = stage.current?.vertexAt(offsetX, offsetY);
    if (vertex !== undefined) onPick(vertex);
  };
  return (
    <div
      ref={holder}
      className="weights-canvas"
      onPointerDown={({ nativeEvent }) => {
        pressed.current = { x: nativeEvent.offsetX, y: nativeEvent.offsetY };
      }}
      onPointerUp={release}
    />
  );
}
