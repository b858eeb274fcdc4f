import { messageOf } from '../fault.ts';
import { createLog } from '../log.ts';
import { ok, problem, type Finding } from './finding.ts';

/** Connects as a starting server would, and writes nothing. */
export async function checkRedis(url: string): Promise<Finding> {
  const { connectRedis } = await import('../colyseus/redis.ts');
  try {
    const { presence } = await connectRedis(url, createLog('silent'));
    presence.shutdown();
    return ok('Redis answers.');
  } catch (error) {
    return problem(messageOf(error), 'Check that Redis is running, and the host and password in REDIS_URL.');
  }
}
