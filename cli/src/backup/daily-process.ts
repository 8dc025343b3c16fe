// The program that a running shop starts for its daily backup.
import { backupCommand } from './command';

for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));
backupCommand({ args: process.argv.slice(2), folder: process.cwd() }).catch((error: Error) => {
  console.error(error.message);
  process.exit(1);
});
