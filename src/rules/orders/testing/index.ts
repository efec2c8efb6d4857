export * from './game';
export * from './scene';
