import "./why.css";
import { useViewer } from "../ui/hooks";
import { IconButton } from "../ui/Icon";
import { jumpToRefusal, jumpToTransition } from "./jumps";

const JUMPS = [
  { noun: "transition", jump: jumpToTransition, back: "[", forward: "]" },
  { noun: "refusal", jump: jumpToRefusal, back: "Shift+R", forward: "R" },
];

export function JumpButtons() {
  const viewer = useViewer();
  return JUMPS.map(({ noun, jump, back, forward }) => (
    <div key={noun} className="jump-buttons">
      <IconButton icon="back" label={`Previous ${noun}`} shortcut={back} onClick={() => jump(viewer, -1)} />
      {noun}
      <IconButton icon="forward" label={`Next ${noun}`} shortcut={forward} onClick={() => jump(viewer, 1)} />
    </div>
  ));
}
