import "./why.css";
import { hasUseFor } from "../core/contents";
import { useTracks } from "../ui/hooks";
import { IconButton } from "../ui/Icon";
import { jumpToRefusal, jumpToTransition } from "./jumps";

const JUMPS = [
  { noun: "transition", jump: jumpToTransition, back: "[", forward: "]", needs: "span" },
  { noun: "refusal", jump: jumpToRefusal, back: "Shift+R", forward: "R", needs: "decision" },
] as const;

export function JumpButtons() {
  const viewer = useTracks();
  return JUMPS.filter(({ needs }) => hasUseFor(viewer, needs)).map(({ noun, jump, back, forward }) => (
    <div key={noun} className="jump-buttons">
      <IconButton icon="back" label={`Previous ${noun}`} shortcut={back} onClick={() => jump(viewer, -1)} />
      {noun}
      <IconButton icon="forward" label={`Next ${noun}`} shortcut={forward} onClick={() => jump(viewer, 1)} />
    </div>
  ));
}
