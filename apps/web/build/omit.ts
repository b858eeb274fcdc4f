import type { Plugin } from 'vite';

/**
 * Modules that Pixi and the Colyseus client bring along and that no table uses. Each is registered or named by
 * code that is used, so no bundler can drop it.
 */
const UNUSED = [
  'pixi.js/lib/scene/graphics/canvas/CanvasGraphicsAdaptor',
  'pixi.js/lib/scene/graphics/gl/GlGraphicsAdaptor',
  'pixi.js/lib/scene/mesh/gl/GlMeshAdaptor',
  'pixi.js/lib/scene/particle-container/shared/ParticleBuffer',
  'pixi.js/lib/unsafe-eval/particle/generateParticleUpdatePolyfill',
  'pixi.js/lib/spritesheet/spritesheetAsset',
  'pixi.js/lib/environment-browser/browserExt',
  'pixi.js/lib/environment-webworker/webworkerExt',
  'pixi.js/lib/rendering/mask/alpha/AlphaMask',
  'pixi.js/lib/rendering/mask/alpha/AlphaMaskPipe',
  'pixi.js/lib/rendering/mask/stencil/StencilMask',
  'pixi.js/lib/rendering/mask/stencil/StencilMaskPipe',
  'pixi.js/lib/rendering/mask/stencil/CanvasStencilMaskPipe',
  'pixi.js/lib/rendering/renderers/gpu/GpuUboSystem',
  'pixi.js/lib/rendering/renderers/shared/extract/ExtractSystem',
  'pixi.js/lib/rendering/renderers/shared/extract/GenerateTextureSystem',
  'pixi.js/lib/rendering/renderers/shared/texture/sources/VideoSource',
  'pixi.js/lib/rendering/renderers/gpu/shader/GpuProgram',
  '@colyseus/sdk/build/transport/H3Transport',
  '@colyseus/sdk/build/input/RoomInput',
];

/** Statements in modules that are used, each of which brings in much that is not. */
const NEEDLESS: Readonly<Record<string, RegExp>> = {
  // The shader for WebGPU.
  'pixi.js/lib/rendering/batcher/shared/DefaultShader': /(?<=const gpuProgram = )[^;]+/,
  // The names of colours.
  'pixi.js/lib/color/Color': /^import namesPlugin .+|^extend\(\[namesPlugin\]\);/gm,
  // Accounts.
  '@colyseus/sdk/build/Client': /new Auth\(this\.http\)/,
  // The encoder, which only a server runs.
  '@colyseus/schema/build/index': /(?<=^Reflection\.encode = )function[^]+?^\}/m,
};

/** Pixi takes it as an extension of no kind, and any real use says what is wrong. */
function standIn(name: string): string {
  return `export class ${name} {
    static extension = { type: [] };
    constructor() { throw new Error('${name} is left out of the build: see omit.ts.'); }
  }`;
}

function slimmed(path: string, code: string): string | undefined {
  const needless = NEEDLESS[path];
  if (needless) return code.match(needless) ? code.replace(needless, 'undefined') : undefined;
  return /^export \{ (.+) \};$/m.exec(code)?.[1]?.split(', ').map(standIn).join('\n');
}

/** Leaves all of these out of the build, and fails it if an upgrade has moved one. */
export function omitUnused(): Plugin {
  const paths = [...UNUSED, ...Object.keys(NEEDLESS)];
  const unseen = new Set(paths);
  return {
    name: 'omit-unused',
    apply: 'build',
    transform: {
      filter: { id: paths.map((path) => new RegExp(`/${path}\\.mjs$`)) },
      handler(code, id) {
        const path = id.replace(/^.*node_modules\/|\.mjs$/g, '');
        unseen.delete(path);
        return slimmed(path, code) ?? this.error(`What omit.ts leaves out of ${path} is no longer there.`);
      },
    },
    buildEnd(error) {
      if (!error && unseen.size > 0) this.error(`No longer imported: ${[...unseen].join(', ')}`);
    },
  };
}
