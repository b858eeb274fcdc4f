/** Why this browser cannot be notified. */
export type Obstacle = 'plain-http' | 'not-installed' | 'unsupported' | 'denied';

export function obstacleHere(): Obstacle | undefined {
  if (!isSecureContext) return 'plain-http';
  const isSupported = 'serviceWorker' in navigator && 'PushManager' in window && 'Notification' in window;
  if (isSupported) return Notification.permission === 'denied' ? 'denied' : undefined;
  // An iPad calls itself a Mac, but no Mac has a touch screen.
  const isApplePhone = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
  return isApplePhone && !matchMedia('(display-mode: standalone)').matches ? 'not-installed' : 'unsupported';
}
