import path from 'node:path';
import { parseArgs, type ParseArgsConfig } from 'node:util';
import { StartError } from '@porunai/kit/config/start-error';

type Options = NonNullable<ParseArgsConfig['options']>;
type Values<Taken extends Options> = ReturnType<typeof parseArgs<{ options: Taken }>>['values'];

/** The arguments of a command, and the folder in which they were typed. */
export interface CommandLine {
  args: string[];
  folder: string;
}

/** For a command that takes one file. One that may be left out is then ''. With --help it prints the help and exits. */
export function readCommandLine<Taken extends Options>(
  { args, folder }: CommandLine,
  options: Taken,
  help: string,
  need: 'required' | 'optional' = 'required',
): { file: string; values: Values<Taken> } {
  if (args.includes('--help') || args.includes('-h')) {
    console.log(help);
    process.exit(0);
  }
  let fault = 'Name one file.';
  try {
    const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
    const [file, another] = positionals;
    if (file === undefined && need === 'optional') return { file: '', values: values as Values<Taken> };
    if (file && !another) return { file: path.resolve(folder, file), values: values as Values<Taken> };
  } catch (error) {
    fault = `${(error as Error).message.split(/\.\s/, 1)[0]}.`;
  }
  throw new StartError(`${fault}\n\n${help}`);
}
