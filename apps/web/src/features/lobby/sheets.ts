// The sheets that the lobby and the menu both open.
import { sheetOnDemand } from '../room/onDemand.tsx';

export const TitleSheet = sheetOnDemand(['sheets'], async () => (await import('./TitleSheet.tsx')).TitleSheet);
