import { expose } from 'comlink';
import { Adviser } from '../../bots/adviser';

expose(new Adviser());
