import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { messageOf, SetupFault } from '../fault.ts';
import type { Settings } from '../settings.ts';

export function createHttpServer(): Server {
  return createServer();
}

/** Resolves to the port. */
export async function listen(server: Server, { port, host }: Settings): Promise<number> {
  try {
    await once(server.listen(port, host), 'listening');
    return (server.address() as AddressInfo).port;
  } catch (error) {
    const isTaken = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
    throw new SetupFault(
      isTaken
        ? `Port ${port} is in use. Stop the program that has it, or set PORT to another.`
        : `Cannot listen at this HOST and PORT: ${messageOf(error)}`,
    );
  }
}
