import fs from 'node:fs';
import path from 'node:path';
import { flush } from '../storage/flush';
import { restoreMarker } from '../storage/locks';

export interface Swap {
  /** Puts the new files in place, and the old ones aside. */
  begin(): void;
  /** Takes back as much as was done. */
  undo(): void;
  finish(): void;
}

function flushAll(place: string): void {
  if (fs.statSync(place).isDirectory())
    for (const name of fs.readdirSync(place)) flushAll(path.join(place, name));
  flush(place);
}

/**
 * Exchanges some parts of DATA_DIR for new ones, by renaming. That takes several steps, so a mark that stops the shop
 * from starting is there from before the first until after the last.
 */
export function swapOf(parts: string[], folders: { dataDir: string; fresh: string; aside: string }): Swap {
  const { dataDir, fresh, aside } = folders;
  const wasCutOff = fs.existsSync(restoreMarker());
  const moved: [from: string, to: string][] = [];
  function move(part: string, fromFolder: string, toFolder: string): void {
    const [from, to] = [path.join(fromFolder, part), path.join(toFolder, part)];
    if (!fs.existsSync(from)) return;
    fs.mkdirSync(path.dirname(to), { recursive: true });
    fs.renameSync(from, to);
    moved.push([from, to]);
  }
  function unmark(): void {
    fs.rmSync(restoreMarker(), { force: true });
    flush(dataDir);
  }

  return {
    begin() {
      for (const part of parts) if (fs.existsSync(path.join(fresh, part))) flushAll(path.join(fresh, part));
      fs.writeFileSync(restoreMarker(), '');
      flush(dataDir);
      fs.mkdirSync(aside, { mode: 0o700 });
      for (const part of parts) move(part, dataDir, aside);
      for (const part of parts) move(part, fresh, dataDir);
      for (const part of parts) flush(path.dirname(path.join(dataDir, part)));
    },
    undo() {
      for (const [from, to] of moved.splice(0).reverse()) fs.renameSync(to, from);
      fs.rmSync(aside, { recursive: true, force: true });
      if (!wasCutOff) unmark();
    },
    finish: unmark,
  };
}
