import * as z from 'zod';

export const chassis = z.enum([
  'tank',
  'walker',
  'borer',
  'drone',
  'strider',
  'rover',
  'hover',
  'scuttler',
  'carrier',
  'airboat',
  'ballista',
  'catapult',
  'field-gun',
]);

export const mount = z.enum(['cannon', 'rotary', 'flamer', 'gun', 'beam', 'missiles', 'dish', 'claw', 'drill']);
