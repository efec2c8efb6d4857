export * from './bake';
export * from './box';
export * from './part';
export * from './shapes';
