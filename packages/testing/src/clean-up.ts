// vitest's own `onTestFinished` works only within a test, and mistakes tests that run at once.
import { AsyncLocalStorage } from "node:async_hooks";
import { afterAll, aroundEach } from "vitest";

type Step = () => unknown;

const ofFile: Step[] = [];
const ofTest = new AsyncLocalStorage<Step[]>();

async function take(steps: Step[]): Promise<void> {
  for (const step of steps.reverse()) await step();
}

aroundEach((runTest) => {
  const steps: Step[] = [];
  return ofTest.run(steps, runTest).finally(() => take(steps));
});
afterAll(() => take(ofFile));

/** Takes the step when the calling test ends. What is made outside a test is shared, and lasts until its file ends. */
export function cleanUp(step: Step): void {
  (ofTest.getStore() ?? ofFile).push(step);
}
