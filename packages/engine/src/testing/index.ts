export * from './disguise.ts';
export * from './leaks.ts';
export * from './playthrough.ts';
export * from './proving.ts';
export * from './scripted.ts';
