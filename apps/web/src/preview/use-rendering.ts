import { useEffect, useState } from 'react';
import { Renderer, type RenderJob } from './renderer';
import type { Rendering } from './worker';

export function useRenderer(): Renderer {
  const [renderer] = useState(() => new Renderer());
  useEffect(() => () => renderer.close(), [renderer]);
  return renderer;
}

/** The latest rendering of a job. Beside a failure, `rendered` is the last good one. */
export function useRendering(
  renderer: Renderer,
  { content, inputs, text, namespace, isUpgrade = false }: Partial<RenderJob>,
): Rendering {
  const [rendering, setRendering] = useState<Rendering>({});
  useEffect(() => {
    if (!content || !inputs || text === undefined) return undefined;
    const superseded = new AbortController();
    // A job that had started is shown even if it is superseded, or steady typing would show nothing.
    void renderer.render({ content, inputs, text, namespace, isUpgrade }, superseded.signal).then((next) => {
      if (next) setRendering((last) => (next.failure ? { ...next, rendered: last.rendered ?? next.rendered } : next));
    });
    return () => superseded.abort();
  }, [renderer, content, inputs, text, namespace, isUpgrade]);
  return rendering;
}
