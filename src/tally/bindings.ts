// What Cloudflare hands the Worker, as wrangler.json names it. Only what is used is typed.

export interface Statement {
  bind(...values: (string | number)[]): Statement;
}

export interface Database {
  prepare(sql: string): Statement;
  /** Runs the statements in order, as one transaction. */
  batch<Row>(statements: Statement[]): Promise<{ results: Row[] }[]>;
}

export interface Bindings {
  DB: Database;
  /** The origins that may use the service, for `readOrigins`. */
  ORIGINS?: string;
  /** How many writers' lists are kept for good. */
  MAX_LISTS?: unknown;
  /** The ids of lists that are kept even past `MAX_LISTS`. */
  LISTS?: unknown;
  /** Without one, nothing is limited. */
  LIMITER?: { limit(options: { key: string }): Promise<{ success: boolean }> };
}
