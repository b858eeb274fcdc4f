// The sheets that are opened from more than one place.
import { sheetOnDemand } from '../room/onDemand.tsx';

export const TitleSheet = sheetOnDemand(
  ['sheets'],
  async () => (await import('./TitleSheet.tsx')).TitleSheet,
);

export const LeagueSheet = sheetOnDemand(
  ['league'],
  async () => (await import('../league/LeagueSheet.tsx')).LeagueSheet,
);

export const NotifySheet = sheetOnDemand(
  ['notifications'],
  async () => (await import('../notifications/NotifySheet.tsx')).NotifySheet,
);

export const TvSheet = sheetOnDemand(
  ['pairing'],
  async () => (await import('../pairing/TvSheet.tsx')).TvSheet,
);
