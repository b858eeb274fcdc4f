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
  'pixi.js/lib/rendering/renderers/shared/texture/RenderableGCSystem',
  'pixi.js/lib/rendering/renderers/shared/texture/TextureGCSystem',
  'pixi.js/lib/rendering/renderers/shared/shader/UboSystem',
  'pixi.js/lib/rendering/renderers/gl/GlUboSystem',
  'pixi.js/lib/rendering/renderers/gl/GlStencilSystem',
  'pixi.js/lib/rendering/renderers/gl/texture/uploaders/glUploadCompressedTextureResource',
  'pixi.js/lib/rendering/renderers/gl/texture/uploaders/glUploadVideoResource',
  'pixi.js/lib/unsafe-eval/ubo/generateUboSyncPolyfill',
  // These two need `eval`, and `pixi.js/unsafe-eval` replaces them.
  'pixi.js/lib/rendering/renderers/gl/shader/GenerateShaderSyncCode',
  'pixi.js/lib/rendering/renderers/gl/shader/utils/generateUniformsSync',
  '@colyseus/sdk/build/transport/H3Transport',
  '@colyseus/sdk/build/input/RoomInput',
];

/** Statements in modules that are used, each of which brings in much that is not. */
const NEEDLESS: Readonly<Record<string, readonly RegExp[]>> = {
  // The shader for WebGPU.
  'pixi.js/lib/rendering/batcher/shared/DefaultShader': [/(?<=const gpuProgram = )[^;]+/],
  // Colours given as text. Numbers and arrays remain.
  'pixi.js/lib/color/Color': [
    /^import .+ from 'colord.+/gm,
    /^extend\(\[namesPlugin\]\);/m,
    /const color = colord\(value\);[^]+?b \/= 255;\s+\}/,
  ],
  // Accounts, and the debugging overlay.
  '@colyseus/sdk/build/Client': [
    /new Auth\(this\.http\)/,
    /^import \{ publishDebug .+/m,
    /publishDebug\(.+\)/,
    // Matchmaking over HTTP, and the choice among servers. Reservations come from our own routes.
    /new HTTP\(this, [^;]+/,
    /this\.http\.(options\.headers|authToken)/g,
    /(?<=^ {4}(static async selectByLatency|getLatency|async createMatchMakeRequest)\(.+\{\n)[^]+?(?=^ {4}\})/gm,
  ],
  // Messages are plain data, with no dates, sets or typed arrays.
  'msgpackr/pack': [/(?<=^extensions = \[)[^]+?^\}(?=\];)/m],
  'msgpackr/unpack': [
    /^currentExtensions\[0x\w\w\] = .+\{\n[^]+?^\}/gm,
    // Two short cuts in reading a string.
    /(?<!function )(short|long)StringInJS\(length\)/g,
  ],
  '@colyseus/schema/build/index': [
    // The encoder, which only a server runs.
    /(?<=^Reflection\.encode = )function[^]+?^\}/m,
    // All collections but arrays and maps.
    /^registerType\("(set|collection|stream)".+/gm,
    /(?<=^class (Set|Collection|Stream)Schema \{)[^]+?(?=^\})/gm,
  ],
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
  if (needless) {
    if (!needless.every((part) => code.match(part))) return undefined;
    return needless.reduce((rest, part) => rest.replace(part, 'undefined'), code);
  }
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
      filter: { id: paths.map((path) => new RegExp(`/${path}\\.m?js$`)) },
      handler(code, id) {
        const path = id.replace(/^.*node_modules\/|\.m?js$/g, '');
        unseen.delete(path);
        return slimmed(path, code) ?? this.error(`What omit.ts leaves out of ${path} is no longer there.`);
      },
    },
    buildEnd(error) {
      if (!error && unseen.size > 0) this.error(`No longer imported: ${[...unseen].join(', ')}`);
    },
  };
}
