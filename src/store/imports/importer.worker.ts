import { expose } from 'comlink';
import { importer } from './importer';

expose(importer);
