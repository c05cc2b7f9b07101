import { useState } from "react";
import { explain } from "../api/http";
import { type Asset, deleteAsset } from "../api/scenarios";
import { useSignal } from "../ui/hooks";
import { IconButton } from "../ui/Icon";
import { Paged, Section } from "../ui/parts";
import { FileButton } from "./FileButton";
import type { Upload, Uploads } from "./uploads";

const OUTCOMES: Readonly<Record<Upload["state"], string>> = {
  sending: "is being sent…",
  added: "was added.",
  replaced: "replaced the file of that name.",
  failed: "was not added.",
};

interface Props {
  assets: readonly Asset[] | undefined;
  uploads: Uploads;
  onPick(name: string): void;
  onDeleted(): void;
}

export function Assets({ assets, uploads, onPick, onDeleted }: Props) {
  const latest = useSignal(uploads.latest);
  const [trouble, setTrouble] = useState("");
  const remove = (name: string): void => {
    if (!confirm(`Delete ${name}? Sessions that used it keep their copy.`)) return;
    setTrouble("");
    deleteAsset(name).then(onDeleted, (error: unknown) => setTrouble(`${name} was not deleted. ${explain(error)}`));
  };
  return (
    <Section
      title="Assets"
      aside={<FileButton action="Upload assets…" label="Upload…" multiple onFiles={(files) => uploads.send(files)} />}
    >
      <p className="muted">Drop OBJ, glTF or level files anywhere on this page. Click a name to insert it.</p>
      <div className="uploads" role="log" aria-label="Uploads">
        {latest.map(({ name, state, cause }) => (
          <p key={name} className={`upload-${state}`}>
            <strong>{name}</strong> {OUTCOMES[state]} {cause}
          </p>
        ))}
        {trouble && <p className="upload-failed">{trouble}</p>}
      </div>
      <Paged items={assets ?? []}>
        {({ name, size }) => (
          <div key={name} className="row asset">
            <button type="button" className="grow" title={`Insert ${name}`} onClick={() => onPick(name)}>
              {name}
            </button>
            <span className="muted">{formatSize(size)}</span>
            <IconButton icon="close" label={`Delete ${name}`} onClick={() => remove(name)} />
          </div>
        )}
      </Paged>
    </Section>
  );
}

function formatSize(bytes: number): string {
  return bytes < 1 << 20 ? `${Math.ceil(bytes / 1024)} KiB` : `${(bytes / (1 << 20)).toFixed(1)} MiB`;
}
