/** One of the shop's commands as this user types it, ready for arguments: `npm run export --` or `npx porunai export`. */
export function commandName(name: string): string {
  // Set by the launcher, which knows how it was called.
  const program = process.env.porunai_program ?? 'npm run';
  return program === 'npm run' ? `npm run ${name.replace('-', ':')} --` : `${program} ${name}`;
}
