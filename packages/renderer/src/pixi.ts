import 'pixi.js/unsafe-eval';
import {
  Container,
  isWebGLSupported,
  Sprite,
  Texture,
  Ticker,
  type CanvasRenderer,
  type WebGLRenderer,
} from 'pixi.js';
import type { Band } from './damage.ts';

export type Painter = WebGLRenderer | CanvasRenderer;

/** Names its two renderers itself: Pixi's own detection would bring WebGPU and every extension into the bundle. */
async function openPainter(canvas: HTMLCanvasElement, { webgl }: { webgl: boolean }): Promise<Painter> {
  // Pixi's housekeeping would otherwise wake the page sixty times a second for ever.
  Ticker.system.autoStart = false;
  const painter =
    webgl && isWebGLSupported()
      ? new (await import('./webgl.ts')).WebGLRenderer()
      : new (await import('./canvas.ts')).CanvasRenderer();
  await painter.init({
    canvas,
    backgroundAlpha: 0,
    autoDensity: true,
    skipExtensionImports: true,
    gcActive: false,
  });
  return painter;
}

/** The 2D canvas keeps its picture, so only the part that has `changed` is painted again. WebGL paints it all. */
export function render(painter: Painter, root: Container, changed: Band): void {
  if (!('canvasContext' in painter)) return painter.render(root);
  const pen = painter.canvasContext.rootContext;
  const { resolution } = painter;
  // Whole pixels leave no seam.
  const top = Math.floor(resolution * changed.top);
  const bottom = Math.ceil(resolution * changed.bottom);
  pen.save();
  pen.resetTransform();
  pen.beginPath();
  pen.rect(0, top, painter.canvas.width, bottom - top);
  pen.clip();
  painter.render(root);
  pen.restore();
}

export interface Surface {
  readonly canvas: HTMLCanvasElement;
  readonly painter: Promise<Painter>;
}

function newSurface(options: { webgl: boolean }): Surface {
  const canvas = document.createElement('canvas');
  return { canvas, painter: openPainter(canvas, options) };
}

let spare: Surface | undefined;
let hasBegun = false;

/** Fetches the renderer, opens it and compiles its shader before the page's first stage needs it. */
export async function preparePainter(): Promise<void> {
  if (hasBegun) return;
  hasBegun = true;
  const surface = newSurface({ webgl: true });
  spare = surface;
  // A stage then opens its own, and deals with whatever goes wrong.
  const drop = (): void => void (spare = undefined);
  surface.canvas.addEventListener('webglcontextlost', drop);
  try {
    const painter = await surface.painter;
    if (spare !== surface) return;
    const sample = new Container({ children: [new Sprite({ texture: Texture.WHITE, alpha: 0 })] });
    painter.render(sample);
    sample.destroy({ children: true });
  } catch {
    drop();
  }
}

/** The one that was prepared, or else a new one. */
export function takeSurface({ webgl }: { webgl: boolean }): Surface {
  const surface = (webgl && spare) || newSurface({ webgl });
  hasBegun = true;
  spare = undefined;
  return surface;
}
