const PATHS = {
  play: "M4 2.5v11L13.5 8z",
  pause: "M3.5 3h3v10h-3zM9.5 3h3v10h-3z",
  first: "M3 3h2v10H3zM13 3v10L5.5 8z",
  last: "M11 3h2v10h-2zM3 3v10l7.5-5z",
  back: "M10.5 2.5 5 8l5.5 5.5 1.3-1.3L7.6 8l4.2-4.2z",
  forward: "M5.5 2.5 11 8l-5.5 5.5-1.3-1.3L8.4 8 4.2 3.8z",
  close: "M4 3 3 4l4 4-4 4 1 1 4-4 4 4 1-1-4-4 4-4-1-1-4 4z",
  plus: "M7.2 3h1.6v4.2H13v1.6H8.8V13H7.2V8.8H3V7.2h4.2z",
  minus: "M3 7.2h10v1.6H3z",
  pin: "M5 2h6v1.3l-1 .5v3.4l2 1.8v1.2H8.6V15H7.4v-4.8H4V9l2-1.8V3.8l-1-.5z",
  plot: "m1.5 11.6 4-6.8 3.4 4.4 4.4-6.7 1.2.8L9 11.7 5.7 7.4l-3 5z",
  edit: "M2.5 11v2.5H5l6.5-6.5L9 4.5zM10 3.5 12.5 6 14 4.5 11.5 2z",
  trash: "M6 2h4v1h3v1.5H3V3h3zM4 5.5h8L11.3 14H4.7z",
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  /** The key that does the same. */
  shortcut?: string;
  onClick(): void;
}

export function IconButton({ icon, label, shortcut, onClick }: IconButtonProps) {
  const title = shortcut ? `${label} (${shortcut})` : label;
  return (
    <button type="button" className="icon-button" aria-label={label} title={title} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}
