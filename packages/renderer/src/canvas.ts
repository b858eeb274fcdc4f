// A module of its own, so that only a browser without WebGL fetches it.
export { CanvasRenderer } from 'pixi.js';
