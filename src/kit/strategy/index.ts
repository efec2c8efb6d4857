export * from './evaluation';
export * from './goals';
export * from './strategy';
export * from './tactics';
