import { bootstrap } from '@vendure/core';
import { configFor } from './config.js';

await bootstrap(configFor({ synchronize: false }));
