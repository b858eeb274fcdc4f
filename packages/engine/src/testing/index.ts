export * from './disguise.ts';
export * from './leaks.ts';
export * from './playthrough.ts';
export * from './spec.ts';
export * from './scripted.ts';
export * from './combinations.ts';
export * from './knowledge.ts';
