// A file of its own, so that the cipher behind it is fetched only with a hint.
export { seededRng } from '@facedown/engine';
