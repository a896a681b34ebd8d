// Counts the results of both test runners in one way.
import { writeFileSync } from 'node:fs';
import type { Reporter, TestResult, TestSession, TestSuiteResult } from '@web/test-runner';

export interface Counts {
  passed: number;
  failed: number;
  skipped: number;
}

export const NO_COUNTS: Counts = { passed: 0, failed: 0, skipped: 0 };

export const addCounts = (one: Counts, other: Counts): Counts => ({
  passed: one.passed + other.passed,
  failed: one.failed + other.failed,
  skipped: one.skipped + other.skipped,
});

/** Reads the summary at the end of a report by Node's test runner. */
export function countsInTap(report: string): Counts {
  const count = (kind: string): number =>
    Number(new RegExp(`^# ${kind} (\\d+)$`, 'm').exec(report)?.[1] ?? 0);
  return {
    passed: count('pass'),
    failed: count('fail') + count('cancelled'),
    skipped: count('skipped'),
  };
}

const testsIn = ({ tests, suites }: TestSuiteResult): TestResult[] => [
  ...tests,
  ...suites.flatMap(testsIn),
];

function countsInSession({ testResults, errors }: TestSession): Counts {
  const tests = testResults ? testsIn(testResults) : [];
  const skipped = tests.filter((test) => test.skipped).length;
  const passed = tests.filter((test) => test.passed).length;
  // A file that cannot be loaded has an error, and no tests.
  return { passed, skipped, failed: tests.length - passed - skipped + errors.length };
}

/** A reporter for Web Test Runner, which writes its counts as JSON if it is given a file. */
export const countsReporter = (file?: string): Reporter => ({
  stop({ sessions }) {
    const counts = sessions.map(countsInSession).reduce(addCounts, NO_COUNTS);
    if (file) writeFileSync(file, JSON.stringify(counts));
  },
});
