import type { ComponentProps, MouseEvent } from "react";
import { Signal } from "../core/signal";

export const path = new Signal(location.pathname);
addEventListener("popstate", () => path.set(location.pathname));

export function navigate(href: string): void {
  history.pushState(null, "", href);
  path.set(location.pathname);
}

/** A link within the page. With a modifier key it is an ordinary link, so it can open in a new tab. */
export function Link({ href, ...props }: ComponentProps<"a"> & { href: string }) {
  const follow = (event: MouseEvent): void => {
    if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    navigate(href);
  };
  return <a href={href} onClick={follow} {...props} />;
}
