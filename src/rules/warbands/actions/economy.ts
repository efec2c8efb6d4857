export { burn } from '../procedures/spending';
export * from '../queries/economy';
