import fs from 'node:fs';
import { StartErrors } from '@porunai/kit/config/start-error';
import dotenv from 'dotenv';

/** Any other setting that is cut short is either still right, or refused for what it then is. */
const MAY_HOLD_HASH = /PASSWORD|SECRET|KEY|TOKEN|ACCOUNT|_URL$|_DIR$/;

/** The variables whose value ends at a # that is probably part of it, and not the start of a comment. */
function cutShort(text: string): string[] {
  const lines = text.matchAll(/^[ \t]*(?:export +)?(\w+)[ \t]*=(.*)/gm);
  const typed = new Map([...lines].map(([, name, value]) => [name, value]));
  return Object.entries(dotenv.parse(text))
    .filter(([name, value]) => {
      const line = typed.get(name) ?? '';
      if (!MAY_HOLD_HASH.test(name) || !line.trimStart().startsWith(value)) return false;
      const lost = value ? line.trimStart().slice(value.length) : line;
      return (name.includes('PASSWORD') ? /^(#|\s+#\S)/ : /^#/).test(lost);
    })
    .map(([name]) => name);
}

/** Adds the variables of .env that the environment lacks. It refuses a password that would silently lose its end. */
export function loadEnvFile(): void {
  const given = { ...process.env };
  const unset = (name: string): boolean => !(name in given);
  if (dotenv.config().error) return;
  const errors = new StartErrors();
  for (const name of cutShort(fs.readFileSync('.env', 'utf8')).filter(unset)) {
    errors.messages.push(
      `${name} in .env has a #, and the rest of that line would be lost as a comment. Put the whole value in single quotes: ${name}='…'. If it is a comment, move it to a line of its own.`,
    );
  }
  errors.refuseIfAny();
}
