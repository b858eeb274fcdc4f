import { test } from './company.ts';
import { plainHttpLaunch } from './plain-http.ts';
import { weighTables } from './scales.ts';

test.use({ launchOptions: plainHttpLaunch({ webgl: true }) });

weighTables('webgl');
