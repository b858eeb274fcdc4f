import 'pixi.js/unsafe-eval';
import { isWebGLSupported, Ticker, type CanvasRenderer, type WebGLRenderer } from 'pixi.js';

export type Painter = WebGLRenderer | CanvasRenderer;

/** Names its two renderers itself: Pixi's own detection would bring WebGPU and every extension into the bundle. */
export async function openPainter(
  canvas: HTMLCanvasElement,
  { webgl }: { webgl: boolean },
): Promise<Painter> {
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
