import fs from 'node:fs';
import path from 'node:path';
import { DAY_MS } from '@porunai/domain/time/durations';
import { now } from '@porunai/kit/clock';
import { environment } from '@porunai/kit/config/environment';

/** Why a backup was made, which its name begins with. One that was asked for is `porunai`. */
type BackupKind = 'porunai' | 'daily' | 'before-upgrade' | 'before-restore';

const INDIA_MS = 5.5 * 3600 * 1000;

/** A name that is free, such as daily-2026-10-20-030000.tar.gz, in India's time. */
export function newBackupName(occasion: BackupKind, folder = environment().backups.folder): string {
  for (let time = now().getTime() + INDIA_MS; ; time += 1000) {
    const stamp = new Date(time).toISOString().slice(0, 19).replace('T', '-').replaceAll(':', '');
    const file = path.join(folder, `${occasion}-${stamp}.tar.gz`);
    if (!fs.existsSync(file)) return file;
  }
}

/** Removes what a killed backup left. One that is still being written is younger. */
export function clearLeftovers(folder: string): void {
  for (const name of fs.readdirSync(folder)) {
    if (!/(^backup-[\w-]{36}|\.tar\.gz\.\w{8})\.partial$/.test(name)) continue;
    const found = fs.statSync(path.join(folder, name), { throwIfNoEntry: false });
    if (found && Date.now() - found.mtimeMs > DAY_MS / 2)
      fs.rmSync(path.join(folder, name), { recursive: true, force: true });
  }
}

/** Of the backups of one occasion, keeps the one just made and the newest others, so many in all. */
export function prune(occasion: 'daily' | 'before-upgrade', justMade: string, keep: number): void {
  const folder = path.dirname(justMade);
  const others = fs
    .readdirSync(folder)
    .filter(
      (name) =>
        new RegExp(`^${occasion}-[\\d-]{17}\\.tar\\.gz$`).test(name) && name !== path.basename(justMade),
    );
  for (const name of others
    .sort()
    .reverse()
    .slice(keep - 1))
    fs.rmSync(path.join(folder, name), { force: true });
  clearLeftovers(folder);
}
