export type * from './scene.ts';
export { preparePainter } from './pixi.ts';
export { Stage } from './stage.ts';
