import { test } from './test.ts';
import { plainHttpLaunch } from './plain-http.ts';
import { testTableWeights } from './downloads.ts';

test.use({ launchOptions: plainHttpLaunch({ webgl: true }) });

testTableWeights('webgl');
