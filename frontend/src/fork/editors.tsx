// The pages of the fork dialog.
import { useId, useState } from "react";
import type { ChangeableSetting } from "../api/forks";
import { plural } from "../records/format";
import { useViewer } from "../ui/hooks";
import { Notice, Paged } from "../ui/parts";
import { inLines, inOneLine, isSetByScenario, type PartEdit, settingsFor, withEntry } from "./draft";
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
  const edit = (name: string, part: PartEdit | undefined): void =>
    onEdit({ ...draft, level: withEntry(draft.level, name, part) });
  const known = new Set(parts.map(({ name }) => name));
  const added = Object.entries(draft.level).filter(([name]) => !known.has(name));
  const rows = [...added.map(([name, { list }]) => ({ name, list, keys: undefined })), ...parts];
  const addBox = (): void => {
    let number = 1;
    while (known.has(`new box ${number}`) || `new box ${number}` in draft.level) number++;
    const at = viewer.cache.stateAt(viewer.peer.get(), viewer.entity.get() ?? "", viewer.tick)?.position;
    const corner = (from: number[]): string[] =>
      from.map((offset, axis) => String(Math.round((at?.[axis] ?? 0) + offset)));
    const box = { name: `new box ${number}`, min: corner(NEW_BOX.min), max: corner(NEW_BOX.max) };
    setTyped("");
    edit(box.name, { list: "boxes", text: inOneLine(box) });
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
        <Paged
          items={rows.filter(({ name, list }) => `${list} ${name}`.toLowerCase().includes(typed.trim().toLowerCase()))}
        >
          {({ name, list, keys }) => (
            <PartRow
              key={`${list}/${name}/${JSON.stringify(keys)}`}
              name={name}
              list={list}
              now={keys === undefined ? undefined : inOneLine(keys)}
              edit={draft.level[name]}
              onEdit={(part) => edit(name, part)}
            />
          )}
        </Paged>
      </div>
    </>
  );
}

interface PartProps {
  name: string;
  list: string;
  /** Nothing for a part that is being added. */
  now: string | undefined;
  edit: PartEdit | undefined;
  onEdit(part: PartEdit | undefined): void;
}

function PartRow({ name, list, now, edit, onEdit }: PartProps) {
  const isRemoved = edit !== undefined && edit.text === undefined;
  return (
    <div className={edit ? "fork-part edited" : "fork-part"}>
      <label className="clip" title={`${name}, in ${list}. Untick it to take it out`}>
        <input
          type="checkbox"
          checked={!isRemoved}
          onChange={() => onEdit(isRemoved || now === undefined ? undefined : { list })}
        />{" "}
        {name}
      </label>
      <input
        aria-label={`Keys of ${name}`}
        autoComplete="off"
        spellCheck={false}
        disabled={isRemoved}
        value={edit?.text ?? now}
        onChange={({ target: { value } }) => onEdit(value === now ? undefined : { list, text: value })}
      />
    </div>
  );
}
