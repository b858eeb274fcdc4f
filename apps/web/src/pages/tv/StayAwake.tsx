import { useEffect, useRef } from 'preact/hooks';
import { useWakeLock } from '../../features/play/wakeLock.ts';

const FRAME_MS = 5000;

/** Chromium keeps the screen on while a live video is in view, even one that is tiny and silent. */
function BlankVideo() {
  const element = useRef<HTMLVideoElement>(null);
  useEffect(() => {
    const video = element.current;
    const canvas = Object.assign(document.createElement('canvas'), { width: 16, height: 16 });
    const pen = canvas.getContext('2d');
    if (!video || !pen || !canvas.captureStream) return;
    const stream = canvas.captureStream();
    video.muted = true;
    video.srcObject = stream;
    const advance = (): void => {
      pen.fillRect(0, 0, canvas.width, canvas.height);
      if (video.paused) video.play().catch(() => {});
    };
    advance();
    const timer = setInterval(advance, FRAME_MS);
    return () => {
      clearInterval(timer);
      for (const track of stream.getTracks()) track.stop();
    };
  }, []);
  return <video ref={element} class="television-awake" playsInline aria-hidden="true" tabIndex={-1} />;
}

/** Keeps the screen on. Over plain HTTP a browser has no wake lock, and a video stands in for it. */
export function StayAwake() {
  useWakeLock({ wanted: true });
  return 'wakeLock' in navigator ? null : <BlankVideo />;
}
