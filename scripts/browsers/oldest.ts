/** The oldest browsers that the page runs in, by MDN's names. README.md and docs/page.md state the same. */
export const OLDEST = { safari_ios: 16, safari: 16, chrome: 110, chrome_android: 110, firefox: 121 };

/** The same, for the bundler, which rewrites newer syntax and some newer CSS. */
export const TARGETS = [
  `ios${OLDEST.safari_ios}`,
  `safari${OLDEST.safari}`,
  `chrome${OLDEST.chrome}`,
  `firefox${OLDEST.firefox}`,
];

/**
 * True in those browsers and in no older one, in JavaScript that any browser can read. Each of the three features is
 * the last to arrive in one engine: `toSorted` in Chrome, container queries in Safari, and `:has` in Firefox.
 */
export const IS_RECENT = `[].toSorted && CSS.supports('container-type', 'size') && CSS.supports('selector(:has(a))')`;

/** What some of them lack, and why the page works all the same. A name covers those under it. */
export const OPTIONAL: Record<string, string> = {
  'api.Navigator.share': 'The text is copied instead.',
  'api.Navigator.canShare': 'The text is copied instead.',
  'api.Navigator.vibrate': 'The page looks for it first.',
  'api.Navigator.wakeLock': 'The page looks for it first.',
  'api.Navigator.setAppBadge': 'The page looks for it first.',
  'api.Navigator.connection': 'The page looks for it first.',
  'api.Notification': 'The page looks for it first, and says why there are no notifications.',
  'api.PushManager': 'The same.',
  'api.ServiceWorkerRegistration.getNotifications': 'Only used where there is `Notification`.',
  'api.ServiceWorkerRegistration.showNotification': 'Only a push message leads to it.',
  'api.CookieStoreManager.unsubscribe': 'A push subscription has a method of the same name.',
  'api.DeviceMotionEvent.requestPermission_static': '`Notification` has a method of the same name.',
  'api.Document.fullscreenEnabled': 'Without it, no button offers the full screen.',
  'api.Document.fullscreenElement': 'Only that button uses it.',
  'api.Document.exitFullscreen': 'Only that button uses it.',
  'api.Element.requestFullscreen': 'Only that button uses it.',
  'api.CSSCounterStyleRule.fallback': 'Valibot has a method of the same name.',
  'api.WebTransport': 'Socket.IO has it as a transport, which the page never asks for.',
  'javascript.builtins.Error.captureStackTrace': 'PDFKit looks for it first.',
  'javascript.builtins.Symbol.dispose': 'Signals only use it as a key.',
  'javascript.builtins.Uint8Array.fromHex': '@noble/hashes looks for it first.',
  'javascript.builtins.Uint8Array.toHex': '@noble/hashes looks for it first.',
  'css.properties.-webkit-tap-highlight-color': 'It turns off what only some browsers do.',
  'css.properties.-webkit-touch-callout': 'It turns off what only some browsers do.',
  'css.properties.forced-color-adjust': 'It turns off what only some browsers do.',
  'css.properties.text-size-adjust': 'It turns off what only some browsers do.',
  'css.properties.cursor': 'A phone has none.',
  'css.properties.scrollbar-width': 'The bar is only wider.',
  'css.properties.text-wrap': 'Lines are only less even.',
};
