import type { JSX } from 'preact';

export function BagIcon({ class: extra }: { class?: string }): JSX.Element {
  return (
    <svg class={extra} viewBox="0 0 40 44" aria-hidden="true" stroke="#2c1245" stroke-linejoin="round">
      <path d="M13 13L8 3q6 3 8 0 4 3 8 0 3 3 8 0l-5 10z" fill="#7a45ad" />
      <path d="M14 13C3 20 1 30 4 37q3 5 16 5t16-5c3-7 1-17-10-24z" fill="#63339a" />
      <path d="M15 18q-6 7-6 14M25 18q3 4 4 8" fill="none" stroke="#9a6bcb" stroke-linecap="round" />
      <path
        d="M12 13h16m-6 0q5 4 4 9m-4-9q1 5-2 8"
        fill="none"
        stroke="#f6c431"
        stroke-width="2.2"
        stroke-linecap="round"
      />
    </svg>
  );
}
