const PATHS = {
  play: "M4 2.5v11L13.5 8z",
  pause: "M3.5 3h3v10h-3zM9.5 3h3v10h-3z",
  first: "M3 3h2v10H3zM13 3v10L5.5 8z",
  last: "M11 3h2v10h-2zM3 3v10l7.5-5z",
  back: "M10.5 2.5 5 8l5.5 5.5 1.3-1.3L7.6 8l4.2-4.2z",
  forward: "M5.5 2.5 11 8l-5.5 5.5-1.3-1.3L8.4 8 4.2 3.8z",
  close: "M4 3 3 4l4 4-4 4 1 1 4-4 4 4 1-1-4-4 4-4-1-1-4 4z",
} as const;

export type IconName = keyof typeof PATHS;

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
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d={PATHS[icon]} />
      </svg>
    </button>
  );
}
