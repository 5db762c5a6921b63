import css from './motion.module.css';

const reduced = matchMedia('(prefers-reduced-motion: reduce)');

export const isStill = (): boolean => reduced.matches;

/** `element.animate`, unless the player asks for less motion. CSS animations are stilled by the theme. */
export function animate(
  element: Element | null | undefined,
  frames: Keyframe[],
  options: KeyframeAnimationOptions,
): Animation | undefined {
  return reduced.matches ? undefined : element?.animate(frames, { easing: 'ease-out', ...options });
}

const COLOURS = ['blue', 'green', 'red', 'yellow'];

/** Confetti over the whole screen. It takes no input, and clears itself away. */
export function celebrate(count = 60): void {
  if (reduced.matches) return;
  for (let i = 0; i < count; i++) {
    const fleck = document.body.appendChild(document.createElement('i'));
    fleck.className = css.confetti!;
    fleck.style.background = `var(--${COLOURS[i % COLOURS.length]})`;
    const x = (Math.random() - 0.5) * 110;
    const spin = (Math.random() - 0.5) * 1600;
    const peak = `translate(${x * 0.6}vw, ${-10 - Math.random() * 38}vh) rotate(${spin / 3}deg)`;
    const frames = [
      { transform: 'scale(0.4)', easing: 'ease-out' },
      { transform: peak, opacity: 1, offset: 0.3, easing: 'ease-in' },
      { transform: `translate(${x}vw, 55vh) rotate(${spin}deg)`, opacity: 0 },
    ];
    fleck.animate(frames, 1300 + Math.random() * 900).onfinish = () => fleck.remove();
  }
}
