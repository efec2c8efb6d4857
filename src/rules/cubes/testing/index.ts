export * from './game';
export * from './scene';
export * from './terrain';
export * from './units';
