// The pages of the fork dialog.
import { useId, useMemo, useState } from "react";
import type { ChangeableSetting } from "../api/forks";
import { plural } from "../records/format";
import { useViewer } from "../ui/hooks";
import { Notice, Paged } from "../ui/parts";
import {
  inLines,
  inOneLine,
  isSetByScenario,
  type PartText,
  partKey,
  partTexts,
  settingsFor,
  withEntry,
} from "./draft";
import type { EditorProps } from "./ForkDialog";

/** Where a new box starts, from the chosen entity, and its size. */
const NEW_BOX = { min: [100, -50, -100], max: [200, 50, 20] };

function Search({ label, value, onChange }: { label: string; value: string; onChange(typed: string): void }) {
  return (
    <input
      type="search"
      aria-label={label}
      placeholder={label}
      autoComplete="off"
      spellCheck={false}
      value={value}
      onChange={({ target }) => onChange(target.value)}
      onKeyDown={(event) => event.key === "Enter" && !event.ctrlKey && !event.metaKey && event.preventDefault()}
    />
  );
}

export function SettingsEditor({ isLink, changeable, draft, onEdit }: EditorProps & { isLink: boolean }) {
  const [typed, setTyped] = useState("");
  const offered = changeable.settings.filter(({ group }) => (group === "link") === isLink);
  if (isLink && offered.length === 0) return <Notice title="This scenario has no clients, and so no links" />;
  const found = settingsFor(offered, typed);
  const path = typed.trim();
  const meaning = "No listed setting matches. This is taken as a path into the scenario, such as pawns.rook.health.";
  const unlisted = /^\S+$/.test(path) ? [{ key: path, group: "run", value: "", usual: "", unit: "", meaning }] : [];
  return (
    <>
      <Search label={`Search ${plural(offered.length, "setting")}`} value={typed} onChange={setTyped} />
      <div className="fork-list">
        <Paged items={found.length > 0 ? found : unlisted}>
          {(setting) => (
            <SettingRow
              key={setting.key}
              setting={setting}
              typed={draft.set[setting.key]}
              onType={(text) => onEdit({ ...draft, set: withEntry(draft.set, setting.key, text) })}
            />
          )}
        </Paged>
        {found.length + unlisted.length === 0 && <Notice title="No setting matches">Try fewer words.</Notice>}
      </div>
    </>
  );
}

interface SettingProps {
  setting: ChangeableSetting;
  typed: string | undefined;
  onType(text: string | undefined): void;
}

function SettingRow({ setting, typed, onType }: SettingProps) {
  const id = useId();
  const { key, value, usual, unit, meaning } = setting;
  const now = inOneLine(value);
  const text = typed ?? now;
  const type = (next: string): void => onType(next === now ? undefined : next);
  return (
    <div className={typed === undefined ? "fork-row" : "fork-row edited"}>
      <div>
        <label htmlFor={id}>{key}</label>{" "}
        {isSetByScenario(setting) && <span className="tag">set here; usually {inOneLine(usual)}</span>}{" "}
        {typed !== undefined && now !== "" && <span className="tag">was {now}</span>}
        <p id={`${id}meaning`} className="muted">
          {meaning}
        </p>
      </div>
      {typeof value === "boolean" ? (
        <input
          id={id}
          type="checkbox"
          aria-describedby={`${id}meaning`}
          checked={text === "true"}
          onChange={({ target }) => type(String(target.checked))}
        />
      ) : (
        <input
          id={id}
          className={typeof value === "number" ? "number" : "wide"}
          aria-describedby={`${id}meaning`}
          autoComplete="off"
          spellCheck={false}
          value={text}
          onChange={({ target }) => type(target.value)}
        />
      )}
      <span className="muted">{typeof value === "boolean" ? (text === "true" ? "on" : "off") : unit}</span>
    </div>
  );
}

export function InputsEditor({ changeable: { pawns }, tick, draft, onEdit }: EditorProps) {
  const [chosen, setChosen] = useState(useViewer().entity.get());
  const pawn = pawns.find(({ name }) => name === chosen) ?? pawns[0];
  if (!pawn) return <Notice title="This scenario has no pawns" />;
  const { name, bot, inputs, unlisted } = pawn;
  const now = inLines(inputs);
  return (
    <>
      <div className="fork-line-up">
        <select aria-label="Pawn" value={name} onChange={({ target }) => setChosen(target.value)}>
          {pawns.map((each) => (
            <option key={each.name}>{each.name}</option>
          ))}
        </select>
        <span className="muted">
          Its inputs from tick {tick} on. What it holds then stays held.
          {bot && " It is a bot, and stops being one if you give it inputs."}
          {unlisted > 0 && ` An edit drops the ${plural(unlisted, "later input")} not listed here.`}
        </span>
      </div>
      <textarea
        aria-label={`Inputs of ${name}`}
        placeholder={`- {tick: ${tick}, move: [1, 0], press: action}`}
        spellCheck={false}
        value={draft.inputs[name] ?? now}
        onChange={({ target: { value } }) =>
          onEdit({ ...draft, inputs: withEntry(draft.inputs, name, value === now ? undefined : value) })
        }
      />
      <p className="muted">
        Each has a <code>tick</code>, and any of <code>move: [forward, right]</code>, <code>look: yaw</code>,{" "}
        <code>press</code>, <code>release</code>, <code>doubleTap</code> and <code>request</code>.
      </p>
    </>
  );
}

export function LevelEditor({ changeable: { parts }, draft, onEdit }: EditorProps) {
  const viewer = useViewer();
  const [typed, setTyped] = useState("");
  const existing = useMemo(() => partTexts(parts), [parts]);
  const known = new Set(existing.map(partKey));
  const rows = [...Object.values(draft.parts).filter((part) => !known.has(partKey(part))), ...existing];
  const addBox = (): void => {
    const taken = new Set(rows.map(({ name }) => name));
    let number = 1;
    while (taken.has(`new box ${number}`)) number++;
    const at = viewer.cache.stateAt(viewer.peer.get(), viewer.entity.get() ?? "", viewer.tick)?.position;
    const corner = (from: number[]): string[] =>
      from.map((offset, axis) => String(Math.round((at?.[axis] ?? 0) + offset)));
    const name = `new box ${number}`;
    const box = { list: "boxes", name, text: inOneLine({ name, min: corner(NEW_BOX.min), max: corner(NEW_BOX.max) }) };
    setTyped("");
    onEdit({ ...draft, parts: withEntry(draft.parts, partKey(box), box) });
  };
  return (
    <>
      <div className="fork-line-up">
        <Search label={`Search ${plural(parts.length, "part")}`} value={typed} onChange={setTyped} />
        <button type="button" className="button" onClick={addBox}>
          Add a box
        </button>
      </div>
      <div className="fork-list">
        <Paged items={rows.filter((part) => partKey(part).toLowerCase().includes(typed.trim().toLowerCase()))}>
          {(part) => (
            <PartRow key={partKey(part)} part={part} isNew={!known.has(partKey(part))} draft={draft} onEdit={onEdit} />
          )}
        </Paged>
      </div>
    </>
  );
}

interface PartProps extends Pick<EditorProps, "draft" | "onEdit"> {
  part: PartText;
  isNew: boolean;
}

function PartRow({ part, isNew, draft, onEdit }: PartProps) {
  const { list, name } = part;
  const edited = draft.parts[partKey(part)];
  const isRemoved = Object.hasOwn(draft.removed, name);
  const edit = (next: PartText | undefined): void =>
    onEdit({ ...draft, parts: withEntry(draft.parts, partKey(part), next) });
  const toggle = (): void => {
    if (isNew) edit(undefined);
    else onEdit({ ...draft, removed: withEntry<true>(draft.removed, name, isRemoved ? undefined : true) });
  };
  return (
    <div className={edited || isRemoved ? "fork-part edited" : "fork-part"}>
      <label className="clip" title={`Untick ${name} to take it out`}>
        <input type="checkbox" checked={!isRemoved} onChange={toggle} /> {name} <span className="muted">{list}</span>
      </label>
      <input
        aria-label={`Keys of ${name} in ${list}`}
        autoComplete="off"
        spellCheck={false}
        disabled={isRemoved}
        value={(edited ?? part).text}
        onChange={({ target: { value } }) => edit(value === part.text && !isNew ? undefined : { ...part, text: value })}
      />
    </div>
  );
}
