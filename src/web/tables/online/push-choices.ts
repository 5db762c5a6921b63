import * as v from 'valibot';
import { stored } from '../../storage/stored.ts';

/**
 * What each person on this device has chosen about notifications, by the id of their token. `wanted` becomes `on` once
 * the server has the subscription. Someone who was never asked has no entry.
 */
export const pushChoices = stored(
  'notifications',
  v.record(v.string(), v.picklist(['wanted', 'on', 'off'])),
  {},
);
