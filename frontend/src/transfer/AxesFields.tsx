import type { Axes } from "../core/space";

const UNITS = { cm: "centimetres", m: "metres", in: "inches" };
const UP = { z: "Z", y: "Y" };
const HANDED = { left: "left (Unreal, Unity)", right: "right (Godot, Source, glTF)" };

/** The fields `units`, `up` and `handed` of a form. */
export function AxesFields({ units, up, handed }: Required<Axes>) {
  return (
    <div className="fields-in-a-row">
      <Select label="Units" name="units" options={UNITS} first={units} />
      <Select label="Up axis" name="up" options={UP} first={up} />
      <Select label="Handedness" name="handed" options={HANDED} first={handed} />
    </div>
  );
}

function Select({ label, name, options, first }: { label: string; name: string; options: object; first: string }) {
  return (
    <label>
      {label}
      <select name={name} defaultValue={first}>
        {Object.entries(options).map(([value, words]) => (
          <option key={value} value={value}>
            {words}
          </option>
        ))}
      </select>
    </label>
  );
}
