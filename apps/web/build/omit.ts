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

/** Accounts. Every Colyseus client makes one, and it fails where the browser's storage is blocked. */
const AUTH = '@colyseus/sdk/build/Auth';

/** Pixi takes it as an extension of no kind, and any real use says what is wrong. */
function standIn(name: string): string {
  return `export class ${name} {
    static extension = { type: [] };
    constructor() { throw new Error('${name} is left out of the build: see omit.ts.'); }
  }`;
}

function stubbed(code: string): string | undefined {
  return /^export \{ (.+) \};$/m.exec(code)?.[1]?.split(', ').map(standIn).join('\n');
}

/** Leaves all of these out of the build, and fails it if an upgrade has moved one. */
export function omitUnused(): Plugin {
  const paths = [...UNUSED, AUTH];
  const unseen = new Set(paths);
  return {
    name: 'omit-unused',
    apply: 'build',
    transform: {
      filter: { id: paths.map((path) => new RegExp(`/${path}\\.mjs$`)) },
      handler(code, id) {
        const path = id.replace(/^.*node_modules\/|\.mjs$/g, '');
        unseen.delete(path);
        if (path === AUTH) return 'export class Auth {}';
        return stubbed(code) ?? this.error(`omit.ts cannot read the exports of ${path}.`);
      },
    },
    buildEnd(error) {
      if (!error && unseen.size > 0) this.error(`No longer imported: ${[...unseen].join(', ')}`);
    },
  };
}
