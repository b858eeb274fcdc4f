import { proveGame } from '@facedown/engine/testing/kit';
import { proving } from './proving.ts';

proveGame(proving);
