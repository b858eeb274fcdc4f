export type * from './scene.ts';
export { Stage } from './stage.ts';
