export { pointOf } from '../../../kit/testing/scenes';
export * from './game';
export * from './scene';
