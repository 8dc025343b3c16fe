// As much of the driver as backups use. It comes with no types.
declare module 'better-sqlite3' {
  interface Statement<Row> {
    run(...values: unknown[]): unknown;
    all(...values: unknown[]): Row[];
    iterate(): IterableIterator<Row>;
    raw(): Statement<unknown[]>;
  }

  export default class Sqlite {
    constructor(file: string, options?: { timeout?: number; fileMustExist?: boolean });
    prepare<Row>(sql: string): Statement<Row>;
    exec(sql: string): void;
    close(): void;
  }
}
