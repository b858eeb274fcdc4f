import { catalogue } from '@facedown/games/catalogue';
import { SETTINGS } from '../settings.ts';

export function help(): string {
  const settings = Object.values(SETTINGS).map(
    ({ name, help: words, fallback }) =>
      `  ${name.padEnd(17)}${words}${fallback === undefined ? '' : ` Default: ${fallback}`}`,
  );
  return `Facedown: hidden-card games with remote friends.

Usage:
  facedown [serve]               Run the server and the web client on one port.
  facedown --share               The same, with a tunnel for friends elsewhere. It needs cloudflared.
  facedown doctor                Check the settings, the data and the public address, and name the cure.
  facedown status                Show the tables, people, disk and last backup. Takes --json.
  facedown tables                List the tables. Takes --json.
  facedown tables delete CODE    Delete a table, with its matches.
  facedown tables host CODE      Make a one-use link to the host's place at a table.
  facedown backup [FILE]         Copy the SQLite database to FILE, or else to the backup folder.
  facedown restore FILE          Check a backup and put it in place. Stop the server first.
  facedown copy-to DATABASE_URL  Copy everything from SQLite to PostgreSQL. Stop the server first.
  facedown arena ...             Play bots against each other, with seats rotated.
  facedown verify FILE           Check a match record: its shuffle, its moves and its result.
  facedown --help                Show this.
  facedown --version             Show the version.

Flags of arena:
  --game ID              One of ${catalogue.entries.map(({ id }) => id).join(', ')}.
  --bots LIST            One for each seat, of random, easy, normal, hard. Default: hard,normal
  --matches N            Default: 200
  --seed TEXT            The same seed plays the same matches. Default: 1
  --preset NAME          A named set of house rules. --option changes it further.
  --option KEY=VALUE     A house rule, such as holes=3. It may be repeated.
  --json                 Print the result as JSON.

Settings, read from the environment, and then from the file .env:
${settings.join('\n')}`;
}
