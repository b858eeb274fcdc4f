// A module of its own, so that a browser fetches only the renderer that it will use.
export { WebGLRenderer } from 'pixi.js';
