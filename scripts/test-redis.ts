// Runs the store's tests with a real Redis, which `npm test` does not need.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { fromRoot } from "@toolshape/testing/paths";
import { startRedis } from "@toolshape/testing/redis";

const redis = await startRedis();
const env = { ...process.env, TOOLSHAPE_TEST_REDIS: redis.url };
const tests = spawn("vitest", ["run", "--project", "store"], { cwd: fromRoot(), env, stdio: "inherit" });
const [exitCode] = await once(tests, "close").finally(redis.close);
process.exitCode = exitCode ?? 1;
