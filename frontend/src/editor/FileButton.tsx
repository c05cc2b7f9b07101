import { useRef } from "react";
import { usePageAction } from "../workspace/pageActions";

interface Props {
  label: string;
  /** Its title in the palette, if it is there. */
  action?: string;
  multiple?: boolean;
  onFiles(files: File[]): void;
}

export function FileButton({ label, action, multiple, onFiles }: Props) {
  const input = useRef<HTMLInputElement>(null);
  const choose = (): void => input.current?.click();
  usePageAction(action, choose);
  return (
    <>
      <button type="button" className="button" onClick={choose}>
        {label}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        multiple={multiple}
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          // So that choosing the same file again is a change.
          target.value = "";
        }}
      />
    </>
  );
}
