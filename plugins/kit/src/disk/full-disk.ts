/** The system's (no space, a quota, a limit on a file's size), SQLite's and PostgreSQL's. */
const NO_ROOM = /^(ENOSPC|EDQUOT|EFBIG|SQLITE_FULL|53100)$/;

const MESSAGES = {
  folder:
    'The server’s disk is full. The shop cannot take orders or save anything, and nobody can sign in. Orders that it confirmed are safe. Move old backups off the server, or make the disk larger. The shop then goes on by itself.',
  database:
    'The database refuses to save anything, most likely because its disk is full. The shop cannot take orders, and nobody can sign in. Orders that it confirmed are safe. Give the database more storage. The shop then goes on by itself.',
};

export type FullDisk = keyof typeof MESSAGES;

let full: FullDisk | undefined;

export function isNoRoom(error: unknown): boolean {
  return NO_ROOM.test((error as NodeJS.ErrnoException | undefined)?.code ?? '');
}

/** What to tell the owner while a disk is full. It is kept in memory, since nothing can be stored then. */
export function fullDiskMessage(): string | undefined {
  return full && MESSAGES[full];
}

export function setFullDisk(now: FullDisk | undefined): void {
  full = now;
}
