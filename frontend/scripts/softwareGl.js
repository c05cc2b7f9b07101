// Each runs in the page, before its own scripts. They spare a machine that renders WebGL in software.

/** Antialiasing is most of a frame's cost there. */
export function drawWithoutAntialiasing() {
  HTMLCanvasElement.prototype.getContext = new Proxy(HTMLCanvasElement.prototype.getContext, {
    apply: (getContext, canvas, [kind, options]) => getContext.call(canvas, kind, { ...options, antialias: false }),
  });
}

/** The page does all its work as usual, and its shaders are compiled, but no triangle is drawn. */
export function dropDrawCalls() {
  const gl = WebGL2RenderingContext.prototype;
  for (const draw of /** @type {const} */ (["drawArrays", "drawElements"])) {
    gl[draw] = () => undefined;
    gl[`${draw}Instanced`] = () => undefined;
  }
}
