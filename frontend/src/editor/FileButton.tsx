import { useRef } from "react";

interface Props {
  label: string;
  multiple?: boolean;
  onFiles(files: File[]): void;
}

export function FileButton({ label, multiple, onFiles }: Props) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" className="button" onClick={() => input.current?.click()}>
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
